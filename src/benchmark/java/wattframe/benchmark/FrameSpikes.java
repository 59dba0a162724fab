package wattframe.benchmark;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.frame.Blend;
import wattframe.render.FrameInput;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.view.Viewport;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.window.Context;

/** The costliest frame of a whole flight at a fixed setting, over the mean of its two neighbours. */
final class FrameSpikes {
    /** The last has the largest shadow maps beside the cheapest frames, which is the worst case. */
    private static final List<String> SETTINGS =
            List.of("max", "min", "resolution=min,ssr=min,shading=min,metals=min,fxaa=min");

    private static final int MOST_SUSPECTS = 12;
    private static final int REPEATS = 2;
    /** This many whole frames before a suspect bring the occlusion tests to where they were. */
    private static final int RUN_UP = 8;

    /** The lag is the share of frames whose shadow map was of an earlier window. */
    record Measured(double spike, double lag) {}

    private final Viewport viewport;
    private final Stopwatch stopwatch;
    private final List<FrameInput> flight;
    private final Blend blend;
    private int lagging;

    private FrameSpikes(Viewport viewport, Stopwatch stopwatch, CameraPath path, Blend blend) {
        this.viewport = viewport;
        this.stopwatch = stopwatch;
        this.blend = blend;
        flight = IntStream.range(0, (int) (path.seconds() / Stage.FRAME_SECONDS))
                .mapToObj(frame -> FrameInput.along(path, frame * Stage.FRAME_SECONDS))
                .toList();
    }

    static void run(List<String> scenes) throws Exception {
        Tables tables = new Tables();
        tables.header("Scene", "`max`", "`min`", "`min` with `shadows=max`", "Frames on an earlier map, at `max`");
        for (String scene : scenes.isEmpty() ? Stage.ALL : scenes) {
            List<Measured> each = new ArrayList<>();
            for (String setting : SETTINGS) {
                each.add(Stage.measured(
                        "spikes-" + scene + "-" + each.size(), Measured.class, () -> measure(scene, setting)));
            }
            tables.row(
                    scene,
                    Stream.concat(
                            each.stream().map(measured -> Tables.ratio(measured.spike())),
                            Stream.of(Tables.percent(each.get(0).lag()))));
        }
        if (scenes.isEmpty()) {
            tables.publish("spikes");
        } else {
            tables.print();
        }
    }

    private static Measured measure(String name, String setting) {
        Scene scene = Stage.load(name).scene();
        try (Context context = Context.offscreen(null);
                Stopwatch stopwatch = new Stopwatch(context.gl());
                Viewport viewport = new Viewport(context.gl(), new MeshBackend(), scene, Stage.SMALL)) {
            viewport.warmUp();
            return new FrameSpikes(
                            viewport,
                            stopwatch,
                            scene.path(),
                            viewport.space().parse(setting).asBlend())
                    .measure();
        }
    }

    /** The machine has hiccups, so the worst frame is flown again, keeping its least time, until one stays worst. */
    private Measured measure() {
        double[] millis = fly(1, flight.size());
        double lag = (double) lagging / flight.size();
        BitSet repeated = new BitSet();
        while (true) {
            int suspect = IntStream.range(2, flight.size() - 1)
                    .boxed()
                    .max(Comparator.comparingDouble(frame -> spike(millis, frame)))
                    .orElseThrow();
            if (repeated.get(suspect) || repeated.cardinality() == MOST_SUSPECTS) {
                return new Measured(spike(millis, suspect), lag);
            }
            repeated.set(suspect);
            for (int repeat = 0; repeat < REPEATS; repeat++) {
                double[] again = fly(Math.max(1, (suspect - RUN_UP) / RUN_UP * RUN_UP + 1), suspect + 2);
                IntStream.rangeClosed(suspect - 1, suspect + 1).forEach(i -> millis[i] = Math.min(millis[i], again[i]));
            }
        }
    }

    /** Returns the times of these frames, by their numbers. The flight's first frame is drawn from nothing. */
    private double[] fly(int first, int end) {
        double[] millis = new double[end];
        viewport.prime(flight.subList(0, first), blend);
        for (int frame = first; frame < end; frame++) {
            millis[frame] = Figures.draw(viewport, stopwatch, flight.get(frame), blend, false)
                    .milliseconds();
            lagging += viewport.live().view().isSettling() ? 1 : 0;
        }
        return millis;
    }

    private static double spike(double[] millis, int frame) {
        return 2 * millis[frame] / (millis[frame - 1] + millis[frame + 1]);
    }
}
