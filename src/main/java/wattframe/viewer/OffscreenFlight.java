package wattframe.viewer;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import wattframe.bench.Scenario;
import wattframe.engine.FrameRecord;
import wattframe.io.Decimal;

/** Flies the course with nothing shown, for a machine with no display. */
public final class OffscreenFlight {
    private static final double LINE_SECONDS = 3;

    private OffscreenFlight() {}

    /** Gives a line now and then, and a summary at the end. */
    public static void fly(Viewing viewing, BooleanSupplier interrupted, Consumer<String> lines) {
        Scenario scenario = viewing.scenario();
        try (InteractiveRun session =
                new InteractiveRun(viewing, scenario.path().at(0), Math.min(LINE_SECONDS, scenario.seconds() / 2))) {
            Stopwatch watch = new Stopwatch();
            for (double now = 0; now < scenario.seconds() && !interrupted.getAsBoolean(); now = watch.seconds()) {
                FrameRecord frame = session.draw(scenario.path().at(now), () -> {});
                if (session.endedPeriod()) {
                    lines.accept(Decimal.format("%5.1f s | %s", now, session.telemetry.line(frame, viewing.goal())));
                }
                session.sleepUntilDue();
            }
            lines.accept(session.telemetry.summary());
        }
    }
}
