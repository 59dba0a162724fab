package wattframe.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.engine.Statistics;
import wattframe.image.Size;
import wattframe.survey.SurveyTable;

/** States today's costs and errors against release 1's, so that mending {@code max} or {@code min} is no loss. */
final class ReleaseComparison {
    private static final double BUDGET = 0.46;

    /** The oracle's error is relative to release 1's {@code min}. */
    private record Row(String scene, InTurn timed, double oracleError) {}

    private ReleaseComparison() {}

    /** Given scenes, it only prints their figures. */
    static void run(List<String> given) throws Exception {
        List<String> scenes = given.isEmpty() ? Stage.ALL : given;
        List<Row> large = rows(scenes, Stage.LARGE);
        List<Row> small = rows(scenes, Stage.SMALL);
        Tables tables = new Tables();
        tables.header("Scene", "Cost of `max`", "Cost of `min`", "The oracle's error at 46%", "Difference of `max`");
        for (String scene : scenes) {
            addMean(tables, scene, List.of(scene), large, small);
        }
        if (given.isEmpty()) {
            addMean(tables, "**Test scenes**", Stage.TEST, large, small);
            addMean(tables, "**All**", Stage.ALL, large, small);
            tables.publish("release-1");
        } else {
            tables.print();
        }
    }

    private static List<Row> rows(List<String> scenes, Size size) throws Exception {
        List<Row> rows = new ArrayList<>();
        for (String scene : scenes) {
            SurveyTable table = SurveyTable.read(Stage.survey(scene, size));
            InTurn timed = Stage.measured(
                    "release-1-" + scene + "-" + size,
                    InTurn.class,
                    () -> InTurn.measure(scene, size, table.survey().views().size()));
            // The survey was timed at another hour, so it gives only each setting's share of today's max.
            Oracle oracle = Oracle.within(table, Oracle.cpuTime(table), BUDGET / timed.maxRatio());
            rows.add(new Row(scene, timed, oracle.meanError() / timed.oldMinError()));
        }
        return rows;
    }

    private static void addMean(Tables tables, String name, List<String> scenes, List<Row> large, List<Row> small) {
        List<String> atLarge = means(large, scenes);
        List<String> atSmall = means(small, scenes);
        tables.row(name, IntStream.range(0, atLarge.size()).mapToObj(i -> atLarge.get(i) + ", " + atSmall.get(i)));
    }

    private static List<String> means(List<Row> all, List<String> scenes) {
        List<Row> rows =
                all.stream().filter(row -> scenes.contains(row.scene())).toList();
        List<InTurn> timed = rows.stream().map(Row::timed).toList();
        return List.of(
                Tables.ratio(Stage.geometricMean(timed.stream().mapToDouble(InTurn::maxRatio))),
                Tables.ratio(Stage.geometricMean(timed.stream().mapToDouble(InTurn::minRatio))),
                Tables.percent(Statistics.mean(rows.stream().mapToDouble(Row::oracleError))),
                Tables.ratio(Statistics.mean(timed.stream().mapToDouble(InTurn::pictureError))));
    }
}
