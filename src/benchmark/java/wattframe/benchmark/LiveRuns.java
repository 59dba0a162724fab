package wattframe.benchmark;

import static wattframe.benchmark.Tables.percent;

import java.util.List;
import wattframe.report.Compliance;
import wattframe.report.Summary;

/** Flies the adaptive policy live, where the processor's changes of speed count against it. */
final class LiveRuns {
    private static final List<String> MESHES = List.of("grey-white-room", "white-room", "wooden-staircase");

    private LiveRuns() {}

    static void run() throws Exception {
        Tables tables = new Tables();
        tables.header("Scene", "Size", "Budget used", "Time over", "Beyond noise", "Power error", "Verdict");
        for (String scene : MESHES) {
            addRow(tables, scene, "640x360", "--budget 46% --fps 6");
            addRow(tables, scene, "1280x720", "--budget 46% --fps 5");
        }
        for (String scene : SplatStage.ALL) {
            addRow(tables, scene, "640x360", "--budget 50% --fps 5");
        }
        tables.publish("live");
    }

    private static void addRow(Tables tables, String scene, String size, String options) throws Exception {
        Summary summary = Launcher.bench(
                "live-" + scene + "-" + size, scene, options + " --size " + size + " --seconds 60 --no-calibrate");
        Summary.Run run = Launcher.runOf(summary, "adaptive");
        tables.row(
                scene,
                size,
                percent((run.meanW() - summary.idleW()) / (run.budgetW() - summary.idleW())),
                percent(run.overBudgetShare()),
                percent(run.overBudgetBeyondNoiseShare()),
                percent(run.powerMape()),
                Compliance.of(run).word());
    }
}
