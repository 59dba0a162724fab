package wattframe.benchmark;

import static wattframe.benchmark.Tables.percent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import wattframe.asset.LoadedScene;
import wattframe.bench.StrategyComparison;
import wattframe.display.PanelModel;
import wattframe.display.QualityFloor;
import wattframe.display.Strategy;
import wattframe.engine.Statistics;
import wattframe.io.Decimal;
import wattframe.meter.MobileMeter;
import wattframe.render.foveation.Gaze;
import wattframe.scene.CameraPath;
import wattframe.session.DeviceOptions;
import wattframe.session.Installation;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;
import wattframe.task.Progress;

/** Makes the comparison of {@code wattframe foveate}, at its defaults, on meshes and on splats. */
final class FoveationResults {
    private static final List<String> MESHES =
            List.of("hall", "subway", "valley", "modern-hall", "wooden-staircase", "spaceship-corridor");
    private static final double RATE = 60;

    /**
     * The savings are shares of the total with no foveation, but for the last, which is of the display's part.
     *
     * @param unseenPsnr the fovea's under the joint plan, on views that it was not made on
     */
    record Row(
            double watts, double display, double rendering, double joint, double jointOnDisplay, double unseenPsnr) {}

    private FoveationResults() {}

    static void run() throws Exception {
        Tables tables = new Tables();
        tables.header("Scene", "Watts", "Display only", "Rendering only", "Joint", "Joint, of the display", "PSNR, dB");
        addRows(tables, "Meshes", MESHES);
        addRows(
                tables,
                "Splats",
                Stream.concat(SplatStage.ALL.stream(), Stream.of("playbot-500k"))
                        .toList());
        tables.publish("foveation");
    }

    private static void addRows(Tables tables, String kind, List<String> scenes) throws Exception {
        List<Row> rows = new ArrayList<>();
        for (String scene : scenes) {
            Row row = Stage.measured("foveation-" + scene, Row.class, () -> measure(scene));
            rows.add(row);
            addMean(tables, scene, List.of(row));
        }
        addMean(tables, "**" + kind + "**", rows);
    }

    private static void addMean(Tables tables, String name, List<Row> rows) {
        tables.row(
                name,
                Decimal.format("%.2f", mean(rows, Row::watts)),
                percent(mean(rows, Row::display)),
                percent(mean(rows, Row::rendering)),
                percent(mean(rows, Row::joint)),
                percent(mean(rows, Row::jointOnDisplay)),
                Decimal.format("%.1f", mean(rows, Row::unseenPsnr)));
    }

    private static double mean(List<Row> rows, ToDoubleFunction<Row> figure) {
        return Statistics.mean(rows.stream().mapToDouble(figure));
    }

    private static Row measure(String name) {
        LoadedScene loaded = Stage.load(name);
        CameraPath path = loaded.scene().path();
        try (RenderDevice device = RenderDevice.offscreen(
                Installation.current().suiting(loaded.scene()),
                new DeviceOptions(null, MobileMeter.NAME, null, 1),
                Progress.SILENT)) {
            StrategyComparison.Result result = StrategyComparison.run(
                    device,
                    new Scenario(loaded, path, path.seconds(), RATE, 1),
                    Stage.LARGE,
                    Gaze.CENTRE,
                    QualityFloor.USUAL,
                    PanelModel.named("powergs"));
            StrategyComparison.Outcome uniform = result.of(Strategy.UNIFORM);
            StrategyComparison.Outcome joint = result.of(Strategy.JOINT);
            return new Row(
                    uniform.totalWatts(),
                    1 - result.of(Strategy.DISPLAY).totalWatts() / uniform.totalWatts(),
                    1 - result.of(Strategy.RENDERING).totalWatts() / uniform.totalWatts(),
                    1 - joint.totalWatts() / uniform.totalWatts(),
                    1 - joint.displayWatts() / uniform.displayWatts(),
                    joint.unseen().psnr());
        }
    }
}
