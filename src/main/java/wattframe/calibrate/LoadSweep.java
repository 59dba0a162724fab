package wattframe.calibrate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.Statistics;
import wattframe.engine.SteadyStateReading;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;

/** Takes settled readings from a slow meter, at loads that rise from next to nothing to nearly all the device has. */
final class LoadSweep {
    private static final int POINTS_PER_BAND = 7;
    private static final double READING_SECONDS = 0.15;
    private static final double LIGHTEST_LOAD = 0.04;
    private static final double HEAVIEST_LOAD = 0.9;
    private static final double SLOWEST_RATE = 12;
    private static final double USUAL_RATE = 53;
    private static final double FASTEST_RATE = 243;

    private final MeteredRenderer renderer;

    private final List<Recording> unused;
    private final List<Recording> all;
    private final List<SteadyStateReading> idles = new ArrayList<>();

    LoadSweep(MeteredRenderer renderer, List<Recording> recordings) {
        this.renderer = renderer;

        all = recordings;
        unused = new ArrayList<>(recordings);
    }

    /**
     * Loads only rise, from 0 to 1 of the way, because a driver is quick to raise its clocks and slow to lower them.
     */
    Band band(double progress) {
        double load = LIGHTEST_LOAD + (HEAVIEST_LOAD - LIGHTEST_LOAD) * Math.pow(progress, 1.5);
        if (unused.isEmpty()) {
            unused.addAll(all);
        }
        Recording recording = Collections.min(
                unused,
                Comparator.comparingDouble(
                        candidate -> Math.abs(Math.log(load / longestFrame(candidate) / USUAL_RATE))));
        unused.remove(recording);
        // Hardly ever a multiple of 10 Hz, which a sensor that samples part of each 100 ms would alias with.
        double rate = Math.max(SLOWEST_RATE, Math.min(FASTEST_RATE, load / longestFrame(recording)));

        renderer.viewport().resize(recording.size());
        SteadyStateReading idle = SteadyStateReading.idle(renderer, rate, Presenter.NONE);
        idles.add(idle);
        Scene scene = renderer.backend().trainingScene(recording.sceneSeed());
        renderer.loadWithoutTransitions(scene);
        Map<Recording.Frame, FrameInput> inputs = new HashMap<>();
        for (int view = 0; view < recording.views().size(); view++) {
            FrameInput input = FrameInput.along(scene.path(), view);
            recording.views().get(view).forEach(frame -> inputs.put(frame, input));
        }
        List<Recording.Frame> rising = recording
                .frames()
                .sorted(Comparator.comparingDouble(frame -> frame.cost().busySeconds()))
                .toList();
        List<Band.Point> points = new ArrayList<>();
        for (int i = 0; i < POINTS_PER_BAND; i++) {
            Recording.Frame frame = rising.get(i * (rising.size() - 1) / (POINTS_PER_BAND - 1));
            if (frame.cost().busySeconds() * rate < 1) {
                points.add(point(
                        frame,
                        SteadyStateReading.on(
                                renderer,
                                Objects.requireNonNull(inputs.get(frame)),
                                frame.drawnAt(renderer.space()),
                                rate,
                                READING_SECONDS,
                                Presenter.NONE)));
            }
        }
        return new Band(recording.sceneSeed(), recording.size(), point(recording.empty(), idle), points);
    }

    /** Returns the least difference from idle that the meter could show, in a typical one of the bands so far. */
    double resolvedWatts() {
        return Statistics.median(idles.stream().mapToDouble(SteadyStateReading::resolvedWatts));
    }

    /** Tells whether most pictures were passed over, because they would have saturated the device. */
    static boolean skippedMost(List<Band> bands) {
        return 2 * bands.stream().mapToInt(band -> band.points().size()).sum() < POINTS_PER_BAND * bands.size();
    }

    private static Band.Point point(Recording.Frame frame, SteadyStateReading reading) {
        return new Band.Point(
                frame.setting(),
                reading.stats(),
                reading.framesPerSecond(),
                reading.watts(),
                frame.cost().busySeconds() * reading.framesPerSecond());
    }

    private static double longestFrame(Recording recording) {
        return recording
                .frames()
                .mapToDouble(frame -> frame.cost().busySeconds())
                .max()
                .orElseThrow();
    }
}
