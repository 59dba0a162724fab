package wattframe.video;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import wattframe.engine.ControlLoop;
import wattframe.engine.FramePacer;
import wattframe.engine.FrameRecord;
import wattframe.engine.Statistics;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.render.FrameInput;
import wattframe.session.NamedPolicy;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.Progress;

/** One flight along the path with nothing shown or read back, so that its watts are the frames' alone. */
final class MeteredFlight {
    /** The governor and a sensor both settle in this time, which comes before the first tick. */
    private static final double LEAD_SECONDS = 2;

    private final NavigableMap<Integer, FrameRecord> byTick = new TreeMap<>();
    private final int ticks;

    /** @param afterFrame may end the flight by throwing */
    MeteredFlight(Session session, NamedPolicy policy, DoubleFunction<Goal> goalAt, Runnable afterFrame) {
        Scenario scenario = session.scenario();
        double rate = scenario.framesPerSecond();
        Governor governor = policy.governor().apply(goalAt.apply(0));
        FramePacer pacer = new FramePacer(rate, session.renderer().needsRealTime());
        ticks = (int) IntStream.iterate(0, tick -> tick / rate < scenario.seconds(), tick -> tick + 1)
                .count();
        boolean needsNoLead =
                policy.fixed() != null && session.renderer().meter().readsEachFrame();
        int lead = needsNoLead ? 0 : (int) Math.ceil(LEAD_SECONDS * rate);
        // The lead flies the path's start backward, so that it costs what the flight will and ends where that begins.
        DoubleFunction<FrameInput> inputAt = time -> scenario.inputAt(Math.abs(time - lead / rate));
        try (ControlLoop loop = session.startLoop(governor, pacer, inputAt.apply(0), session.clocks());
                Progress.Bar bar = session.progress().start("Metering " + policy.name(), (long) lead + ticks)) {
            session.settle();
            loop.run((lead + ticks - 0.5) / rate, inputAt, frame -> {
                int tick = (int) Math.round(frame.time() * rate) - lead;
                byTick.put(tick, frame);
                // The next frame's decision has been made, so this goal is for the one after it.
                governor.setGoal(goalAt.apply(Math.max(0, tick + frame.ticks() + 1) / rate));
                IntStream.range(0, frame.ticks()).forEach(shown -> bar.step());
                afterFrame.run();
            });
        }
    }

    int ticks() {
        return ticks;
    }

    /** Returns the frame that shows at a tick, with the tick that it was drawn at. */
    Map.Entry<Integer, FrameRecord> shownAt(int tick) {
        return Objects.requireNonNull(byTick.floorEntry(tick));
    }

    /** Returns the tick of the next frame, or the flight's length after the last. */
    int tickAfter(int tick) {
        return Objects.requireNonNullElse(byTick.higherKey(tick), ticks);
    }

    /** Returns NaN if the meter had no reading by then. */
    double wattsAt(int tick) {
        return shownAt(tick).getValue().metered().watts();
    }

    double meanWatts() {
        return Statistics.mean(IntStream.range(0, ticks).mapToDouble(this::wattsAt));
    }
}
