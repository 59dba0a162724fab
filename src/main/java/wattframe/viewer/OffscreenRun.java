package wattframe.viewer;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import wattframe.engine.FrameRecord;
import wattframe.io.Decimal;
import wattframe.session.Scenario;

/** Flies the scenario with nothing shown, for a machine with no display. */
final class OffscreenRun {
    private static final double LINE_SECONDS = 3;

    private OffscreenRun() {}

    /** Gives a line now and then, and a summary at the end. */
    static void run(InteractiveRun.Start start, BooleanSupplier interrupted, Consumer<String> lines) {
        Scenario scenario = start.session().scenario();
        try (InteractiveRun run =
                new InteractiveRun(start, scenario.inputAt(0), Math.min(LINE_SECONDS, scenario.seconds() / 2))) {
            Stopwatch watch = new Stopwatch();
            for (double now = 0; now < scenario.seconds() && !interrupted.getAsBoolean(); now = watch.seconds()) {
                FrameRecord frame = run.draw(scenario.inputAt(now), true, () -> {});
                if (run.endedPeriod()) {
                    lines.accept(Decimal.format("%5.1f s | %s", now, run.telemetry.line(frame, run.controls.goal())));
                }
                run.sleepUntilDue();
            }
            lines.accept(run.telemetry.summary());
        }
    }
}
