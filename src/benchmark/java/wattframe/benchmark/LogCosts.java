package wattframe.benchmark;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import wattframe.engine.FrameRecord;
import wattframe.engine.MeteredFrame;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Statistics;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.governor.Decision;
import wattframe.governor.Reason;
import wattframe.image.Size;
import wattframe.meter.CpuTimeMeter;
import wattframe.render.FrameInput;
import wattframe.results.OutputFolder;
import wattframe.results.ResultFolder;
import wattframe.results.RunConditions;
import wattframe.results.RunLog;
import wattframe.results.RunRecording;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.testing.Flown;
import wattframe.testing.Meshes;
import wattframe.window.Context;

/** What {@code run --out} spends on its log over an hour at 60 fps. */
final class LogCosts {
    private static final int RATE = 60;
    private static final int HOURS = 10;
    private static final int MINUTES = 60;
    private static final int CHECKPOINT_FRAMES = 3 * RATE;
    private static final Size SMALL = new Size(64, 36);

    private LogCosts() {}

    /** One drawn frame is logged over and over, with other watts each time. The first hour warms the JVM up. */
    static void hour() throws IOException {
        try (Context context = Context.offscreen(null);
                MeteredRenderer renderer =
                        new MeteredRenderer(context.gl(), Meshes.BACKEND, SMALL, new CpuTimeMeter(), Progress.SILENT)) {
            FrameInput input = FrameInput.of(Scene.empty().camera());
            Setting setting = renderer.space().parse("mid");
            MeteredFrame drawn = renderer.time(input, setting);
            Path folder = Stage.ROOT.resolve("target/log-costs");
            List<double[]> hours = new ArrayList<>();
            for (int hour = 0; hour < HOURS; hour++) {
                try (OutputFolder out = OutputFolder.claim(folder, Progress.SILENT)) {
                    hours.add(microsByMinute(out, input, setting, drawn));
                }
            }
            ResultPages.publishText(
                    "log",
                    "Logging a frame takes %.0f µs in a run's second minute, and %.0f µs in its sixtieth.",
                    Statistics.median(hours.stream().skip(1).mapToDouble(hour -> hour[1])),
                    Statistics.median(hours.stream().skip(1).mapToDouble(hour -> hour[MINUTES - 1])));
        }
    }

    private static double[] microsByMinute(OutputFolder out, FrameInput input, Setting setting, MeteredFrame drawn) {
        ResultFolder folder = out.openPart(new RunConditions(
                "empty",
                SMALL,
                RATE,
                60 * MINUTES,
                null,
                1,
                "",
                "",
                "mesh",
                "simulated",
                WattKind.SIMULATED,
                null,
                null,
                false,
                10,
                10,
                null,
                false,
                List.of()));
        RunLog log = new RunLog(Flown.run("adaptive", 0, 0).label(), RATE);
        RunRecording recording = new RunRecording(new Matrix4d(), false);
        recording.logTo(log);
        folder.add(log);
        Random noise = new Random(1);
        Decision decision = new Decision(setting, Reason.LEAST_ERROR, 28, 0.02);
        double[] micros = new double[MINUTES];
        for (int minute = 1, frame = 0; minute <= MINUTES; minute++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            for (; frame < minute * 60 * RATE; frame++) {
                MeteredFrame metered =
                        new MeteredFrame(drawn.drawn(), drawn.cost(), null, 28 + noise.nextGaussian(), Double.NaN);
                recording.add(
                        new FrameRecord((double) frame / RATE, 1, input, setting.asBlend(), decision, 0.001, metered),
                        Double.NaN);
                if ((frame + 1) % CHECKPOINT_FRAMES == 0) {
                    folder.checkpoint();
                }
            }
            long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
            micros[minute - 1] = nanos / 1e3 / (60 * RATE);
        }
        return micros;
    }
}
