package wattframe.benchmark;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.render.FrameInput;
import wattframe.render.view.Viewport;

/** Times and counts by name, of one frame or as the mean of several. A pass's time has the pass's name. */
record Figures(Map<String, Double> values) {
    static final String MILLISECONDS = "ms";

    static Figures meanOf(List<Figures> frames) {
        Map<String, Double> means = new TreeMap<>();
        frames.forEach(
                frame -> frame.values.forEach((name, value) -> means.merge(name, value / frames.size(), Double::sum)));
        return new Figures(means);
    }

    /** Draws a frame of the live picture. Counts that the renderer averages are the mean since it was last reset. */
    static Figures draw(Viewport viewport, Stopwatch stopwatch, FrameInput input, Blend blend, boolean byPass) {
        Map<String, Double> values = new TreeMap<>();
        stopwatch.lapMillis();
        viewport.live().render(input, blend, pass -> {
            if (byPass) {
                values.put(pass, stopwatch.lapMillis());
            }
        });
        FrameStats stats = viewport.awaitStats();
        values.put(
                MILLISECONDS,
                stopwatch.lapMillis()
                        + values.values().stream().mapToDouble(ms -> ms).sum());
        for (int i = 0; i < stats.counters().length; i++) {
            values.put(viewport.space().counters().get(i).name(), stats.counters()[i]);
        }
        return new Figures(values);
    }

    double milliseconds() {
        return sum(MILLISECONDS);
    }

    double sum(String... names) {
        return Stream.of(names)
                .mapToDouble(name -> values.getOrDefault(name, 0.0))
                .sum();
    }
}
