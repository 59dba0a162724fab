package wattframe.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import wattframe.io.Decimal;
import wattframe.scene.Camera;
import wattframe.scene.Scene;

/**
 * Times the third-party scenes under a still camera, in turn with the renderer that had only the paper's six effects.
 */
final class StillCosts {
    /** This is the last commit before animation, bounced light, contact occlusion, bloom and layered materials. */
    private static final String PLAIN_RENDERER = "755541d";

    private static final String SERVER = "src/benchmark/java/wattframe/benchmark/StillServer.java";
    private static final int VIEWS = 6;

    /** Each has the milliseconds of {@code max} and of {@code min}, summed over the views. */
    record Row(double[] before, double[] paused, double[] playing) {}

    private StillCosts() {}

    static void run(List<String> given) throws Exception {
        Tables tables = new Tables();
        tables.header(Stage.LARGE.toString(), "`max` then, ms", "`max`", "`min`", "`max`, playing", "`min`, playing");
        List<String> scenes = given.isEmpty()
                ? Stream.concat(Stream.of("modern-hall"), Stage.TEST.stream()).toList()
                : given;
        for (String scene : scenes) {
            Row row = Stage.measured("still-" + scene, Row.class, () -> measure(scene));
            boolean moves = row.playing()[0] > 0;
            tables.row(
                    scene,
                    Decimal.format("%.0f", row.before()[0] / VIEWS),
                    Tables.ratio(row.paused()[0] / row.before()[0]),
                    Tables.ratio(row.paused()[1] / row.before()[1]),
                    moves ? Tables.ratio(row.playing()[0] / row.before()[0]) : "",
                    moves ? Tables.ratio(row.playing()[1] / row.before()[1]) : "");
        }
        if (given.isEmpty()) {
            tables.publish("still");
        } else {
            tables.print();
        }
    }

    private static Row measure(String name) throws IOException {
        Scene scene = Stage.load(name).scene();
        Row row = new Row(new double[2], new double[2], new double[2]);
        try (OtherBuild then = new OtherBuild(OtherBuild.classPathOf(PLAIN_RENDERER), SERVER, name, Stage.LARGE);
                OtherBuild today = new OtherBuild(System.getProperty("java.class.path"), SERVER, name, Stage.LARGE)) {
            // The answers say that both have finished loading.
            then.draw(scene.camera(), "max");
            today.draw(scene.camera(), "max");
            for (Camera view : Stage.views(scene, VIEWS)) {
                for (int i = 0; i < 2; i++) {
                    String setting = i == 0 ? "max" : "min";
                    row.before()[i] += then.draw(view, setting).milliseconds();
                    row.paused()[i] += today.draw(view, setting).milliseconds();
                    row.playing()[i] +=
                            scene.moves() ? today.ask("playing", view, setting).milliseconds() : 0;
                }
            }
        }
        return row;
    }
}
