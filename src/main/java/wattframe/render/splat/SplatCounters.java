package wattframe.render.splat;

import java.util.List;
import java.util.stream.Stream;
import wattframe.frame.Counter;

/**
 * The kinds of work in a frame of splats. The ranking keeps large splats before small ones, so a level's work is no
 * fixed share of the best's, and each level has counters of its own.
 */
final class SplatCounters {
    // Each of these is the first of three, one for each level of the splats kept.
    static final int SPLATS = 0;
    static final int OUTLINE = 3;
    static final int FRAGMENTS = 6;

    static final int ALPHA = 9;
    static final int COEFFICIENTS = 10;
    static final int STORED = 11;
    static final int PIXELS = 12;
    static final int FRAMES = 13;

    static final List<Counter> ALL = Stream.of(
                    byLevel("splats", false),
                    // Small shapes are shaded in whole blocks, so what their edges cost barely shrinks with them.
                    byLevel("outline", false),
                    byLevel("fragments", true),
                    Stream.of(
                            new Counter("alpha", null, true),
                            new Counter("coefficients", SplatEffect.HARMONICS.id(), false),
                            new Counter("stored_splats", null, false),
                            new Counter("pixels", SplatEffect.RESOLUTION.id(), false),
                            new Counter("frames", null, false)))
            .flatMap(counters -> counters)
            .toList();

    private SplatCounters() {}

    private static Stream<Counter> byLevel(String name, boolean onScreen) {
        return SplatEffect.LEVELS.stream()
                .map(level -> new Counter(name + "_at_" + level, SplatEffect.SPLATS.id(), onScreen));
    }
}
