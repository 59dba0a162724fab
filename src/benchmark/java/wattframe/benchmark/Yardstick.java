package wattframe.benchmark;

import java.util.ArrayList;
import java.util.List;
import wattframe.engine.Statistics;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.survey.SurveyTable;

/** States today's costs and errors against release 1's, so that mending {@code max} or {@code min} is no loss. */
final class Yardstick {
    private static final double BUDGET = 0.46;
    private static final int VIEWS_WITHOUT_A_SURVEY = 8;

    /** The oracle's error is relative to release 1's {@code min}, and its share is of today's {@code max}. */
    private record Row(String scene, InTurn timed, double oracleError, double oracleShare) {}

    private Yardstick() {}

    /** Given scenes, it needs no survey, and only prints their figures at the smaller size. */
    static void run(List<String> scenes) throws Exception {
        Tables tables = new Tables();
        if (!scenes.isEmpty()) {
            List<Row> rows = new ArrayList<>();
            for (String scene : scenes) {
                rows.add(new Row(
                        scene, InTurn.measure(scene, Stage.SMALL, VIEWS_WITHOUT_A_SURVEY), Double.NaN, Double.NaN));
            }
            byScene(tables, Stage.SMALL, rows);
            byPass(tables, Stage.SMALL, rows);
            tables.print();
            return;
        }
        List<Row> large = rows(Stage.LARGE);
        List<Row> small = rows(Stage.SMALL);
        byScene(tables, Stage.LARGE, large);
        byScene(tables, Stage.SMALL, small);
        byPass(tables, Stage.LARGE, large);
        tables.publish("performance.md", "yardstick");
    }

    private static List<Row> rows(Size size) throws Exception {
        List<Row> rows = new ArrayList<>();
        for (String scene : Stage.ALL) {
            SurveyTable table = SurveyTable.read(Stage.survey(scene, size));
            InTurn timed = Stage.measured(
                    "yardstick-" + scene + "-" + size,
                    InTurn.class,
                    () -> InTurn.measure(scene, size, table.survey().views().size()));
            // The survey was timed at another hour, so it gives only each setting's share of today's max.
            Oracle oracle = Oracle.within(table, Oracle.cpuTime(table), BUDGET / timed.maxRatio());
            rows.add(new Row(
                    scene, timed, oracle.meanError() / timed.oldMinError(), oracle.shareOfBest(Oracle.cpuTime(table))));
        }
        return rows;
    }

    private static void byScene(Tables tables, Size size, List<Row> rows) {
        tables.header(
                size.toString(),
                "Release 1's `max`, ms",
                "Cost of `max`",
                "Its picture against release 1's",
                "`min` over release 1's `min`",
                "The oracle's error at a cost of 46%",
                "Its share of today's `max`");
        for (Row row : rows) {
            tables.row(
                    row.scene(),
                    Decimal.format("%.0f", row.timed().oldMax().milliseconds()),
                    Tables.ratio(row.timed().maxRatio()),
                    Decimal.format("%.4f", row.timed().pictureError()),
                    Tables.ratio(row.timed().minRatio()),
                    Tables.percent(row.oracleError()),
                    Tables.percent(row.oracleShare()));
        }
        summary(
                tables,
                "**Test scenes**",
                rows.stream().filter(row -> Stage.TEST.contains(row.scene())).toList());
        summary(tables, "**All**", rows);
    }

    private static void summary(Tables tables, String name, List<Row> rows) {
        tables.row(
                name,
                "",
                Tables.ratio(Stage.geometricMean(
                        rows.stream().mapToDouble(row -> row.timed().maxRatio()))),
                Decimal.format(
                        "%.4f",
                        Statistics.mean(
                                rows.stream().mapToDouble(row -> row.timed().pictureError()))),
                Tables.ratio(Stage.geometricMean(
                        rows.stream().mapToDouble(row -> row.timed().minRatio()))),
                Tables.percent(Statistics.mean(rows.stream().mapToDouble(Row::oracleError))),
                Tables.percent(Statistics.mean(rows.stream().mapToDouble(Row::oracleShare))));
    }

    private static void byPass(Tables tables, Size size, List<Row> rows) {
        Figures old =
                Figures.meanOf(rows.stream().map(row -> row.timed().oldMax()).toList());
        Figures today =
                Figures.meanOf(rows.stream().map(row -> row.timed().max()).toList());
        tables.header("A mean frame of `max` at " + size, "Release 1", "Today");
        for (String line : List.of(
                "Shadow pass, ms: shadow",
                "Geometry pass, ms: geometry",
                "Shading, metals and lights, ms: contact occlusion, shading, coating, metals, lights",
                "Reflections, ms: reflection trace, reflection resolve",
                "The other passes, ms: sky, blended, bloom, tone map, fxaa, coverage",
                "Shadow draws: shadow_draws",
                "Shadow vertices: shadow_vertices",
                "Shadow fragments: shadow_fragments",
                "Draws and occlusion tests: draws, metal_draws, occlusion_tests",
                "Vertices: vertices, metal_vertices",
                "Texture taps: texture_taps",
                "Pixels lit by a lamp, once for each: light_fragments, metal_light_fragments")) {
            String[] names = line.split(": ")[1].split(", ");
            tables.row(
                    line.split(": ")[0],
                    Decimal.format("%,.0f", old.sum(names)),
                    Decimal.format("%,.0f", today.sum(names)));
        }
    }
}
