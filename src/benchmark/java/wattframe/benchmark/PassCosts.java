package wattframe.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wattframe.engine.Approach;
import wattframe.frame.Blend;
import wattframe.io.Decimal;
import wattframe.render.PassInfo;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.view.Viewport;
import wattframe.scene.Scene;
import wattframe.window.Context;

/** What each pass costs with every effect at one level, with the camera moving. */
final class PassCosts {
    private static final List<String> SETTINGS = List.of("max", "mid", "min");
    private static final int VIEWS = 24;

    private PassCosts() {}

    static void run(List<String> scenes) throws IOException {
        Tables tables = new Tables();
        for (String name : scenes.isEmpty() ? List.of("hall") : scenes) {
            List<Figures> bySetting = measure(Stage.load(name).scene());
            tables.header(name + " at " + Stage.LARGE + ", ms", "`max`", "`mid`", "`min`");
            for (PassInfo pass : new MeshBackend().passes()) {
                tables.row(pass.name(), bySetting.stream().map(each -> Decimal.format("%.1f", each.sum(pass.name()))));
            }
            tables.row("**All**", bySetting.stream().map(each -> Decimal.format("%.1f", each.milliseconds())));
        }
        if (scenes.isEmpty()) {
            tables.publish("passes");
        } else {
            tables.print();
        }
    }

    private static List<Figures> measure(Scene scene) {
        try (Context context = Context.offscreen(null);
                Stopwatch stopwatch = new Stopwatch(context.gl());
                Viewport viewport = new Viewport(context.gl(), new MeshBackend(), scene, Stage.LARGE)) {
            viewport.warmUp();
            List<List<Figures>> frames = Stream.<List<Figures>>generate(ArrayList::new)
                    .limit(SETTINGS.size())
                    .toList();
            for (int turn = 0; turn < VIEWS * SETTINGS.size(); turn++) {
                int view = turn / SETTINGS.size();
                Approach approach = Approach.along(scene.path(), scene.path().seconds() * view / VIEWS);
                Blend blend = viewport.space()
                        .parse(SETTINGS.get(turn % SETTINGS.size()))
                        .asBlend();
                viewport.prime(approach.before(), blend);
                frames.get(turn % SETTINGS.size())
                        .add(Figures.draw(viewport, stopwatch, approach.input(), blend, true));
            }
            return frames.stream().map(Figures::meanOf).toList();
        }
    }
}
