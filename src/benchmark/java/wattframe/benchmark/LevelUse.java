package wattframe.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.meter.MobileMeter;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.MeshEffect;
import wattframe.survey.SurveyTable;

/** How often the oracle takes each level, over every view of every scene, at 30, 46 and 70% of today's {@code max}. */
final class LevelUse {
    private LevelUse() {}

    static void run() throws IOException {
        List<SurveyTable> large = surveys(Stage.LARGE);
        MobileMeter counted = new MobileMeter(new MeshBackend().prices());
        List<List<Setting>> columns = List.of(
                choices(large, Oracle::cpuTime),
                choices(surveys(Stage.SMALL), Oracle::cpuTime),
                choices(
                        large,
                        table -> (view, setting) -> counted.joules(
                                table.survey().views().get(view).stats().get(0), setting.asBlend())));
        Tables tables = new Tables();
        tables.header(
                "`max` / `mid` / `min`", "By CPU time, 1280x720", "By CPU time, 480x270", "By counted work, 1280x720");
        for (MeshEffect effect : Effects.ALL) {
            tables.row(
                    "`" + Effects.SPACE.effects().get(effect.index()).name() + "`",
                    columns.stream().map(choices -> shares(choices, effect.index())));
        }
        tables.publish("levels");
    }

    private static List<SurveyTable> surveys(Size size) {
        return Stage.ALL.stream()
                .map(scene -> SurveyTable.read(Stage.survey(scene, size)))
                .toList();
    }

    /** A view on which nothing fits has no choice to count. */
    private static List<Setting> choices(List<SurveyTable> tables, Function<SurveyTable, Oracle.Cost> cost) {
        return tables.stream()
                .flatMap(table -> SceneTrial.PERCENTS.stream()
                        .flatMap(percent -> Oracle.within(table, cost.apply(table), percent / 100.0).choices().stream())
                        .filter(setting -> !setting.equals(table.space().cheapest())))
                .toList();
    }

    private static String shares(List<Setting> choices, int effect) {
        return IntStream.range(0, 3)
                .mapToObj(level -> choices.stream()
                        .filter(setting -> setting.level(effect) == level)
                        .count())
                .map(count -> Decimal.format("%.0f%%", 100.0 * count / choices.size()))
                .collect(Collectors.joining(" / "));
    }
}
