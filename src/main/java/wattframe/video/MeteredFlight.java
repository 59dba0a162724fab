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
import wattframe.session.NamedPolicy;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.Progress;

/** One flight along the path with nothing shown or read back, so that its watts are the frames' alone. */
final class MeteredFlight {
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
        try (ControlLoop loop = session.startLoop(governor, pacer, scenario.inputAt(0), session.clocks());
                Progress.Bar bar = session.progress().start("Metering " + policy.name(), ticks)) {
            session.settle();
            loop.run(scenario.seconds(), scenario::inputAt, frame -> {
                byTick.put((int) Math.round(frame.time() * rate), frame);
                // The decision that is made after the next frame is for the one after that.
                governor.setGoal(goalAt.apply(frame.time() + (frame.ticks() + 1) / rate));
                IntStream.range(0, frame.ticks()).forEach(tick -> bar.step());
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
