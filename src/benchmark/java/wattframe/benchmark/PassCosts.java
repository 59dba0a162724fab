package wattframe.benchmark;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.PassInfo;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.window.Context;

/** What each pass costs with every effect at one level, and what whole frames cost. */
final class PassCosts {
    private static final String WHOLE = "whole frame";
    private static final int VIEWS = 4;
    private static final int ROUNDS = 5;

    private PassCosts() {}

    static void run(List<String> scenes, Size size, List<String> settings) {
        try (Context context = Context.offscreen(null);
                Stopwatch stopwatch = new Stopwatch(context.gl())) {
            for (String name : scenes) {
                Scene scene = Stage.load(name).scene();
                try (Viewport renderer = new Viewport(context.gl(), new MeshBackend(), scene, size)) {
                    renderer.warmUp();
                    Stage.print(
                            "%n%s at %s, CPU ms: the mean over %d views of the median of %d frames",
                            name, size, VIEWS, ROUNDS);
                    print(settings, measure(renderer, stopwatch, Stage.views(scene, VIEWS), settings));
                }
            }
        }
    }

    /** By pass, then setting, view and round. */
    private static Map<String, double[][][]> measure(
            Viewport renderer, Stopwatch stopwatch, List<Camera> views, List<String> settings) {
        Map<String, double[][][]> millis = new LinkedHashMap<>();
        Stream.concat(renderer.backend().passes().stream().map(PassInfo::name), Stream.of(WHOLE))
                .forEach(pass -> millis.put(pass, new double[settings.size()][VIEWS][ROUNDS]));
        for (int turn = 0; turn < ROUNDS * VIEWS * settings.size(); turn++) {
            int setting = turn % settings.size();
            int view = turn / settings.size() % VIEWS;
            int round = turn / settings.size() / VIEWS;
            Blend blend = Effects.SPACE.parse(settings.get(setting)).asBlend();
            millis.get(WHOLE)[setting][view][round] =
                    stopwatch.millisOf(() -> renderer.renderAndWait(FrameInput.of(views.get(view)), blend));
            renderer.live().reset();
            renderer.live()
                    .render(
                            FrameInput.of(views.get(view)),
                            blend,
                            pass -> millis.get(pass)[setting][view][round] = stopwatch.lapMillis());
        }
        return millis;
    }

    private static void print(List<String> settings, Map<String, double[][][]> millis) {
        Stage.print(
                "%-20s%s",
                "", settings.stream().map(name -> Decimal.format(" %8s", name)).collect(Collectors.joining()));
        millis.forEach((pass, bySetting) -> Stage.print(
                "%-20s%s",
                pass,
                Arrays.stream(bySetting)
                        .map(byView -> Decimal.format(" %8.1f", meanOfMedians(byView)))
                        .collect(Collectors.joining())));
        double[][][] whole = millis.get(WHOLE);
        Stage.print(
                "The last costs %.1f%% of the first.",
                100 * meanOfMedians(whole[whole.length - 1]) / meanOfMedians(whole[0]));
    }

    private static double meanOfMedians(double[][] byView) {
        return Statistics.mean(Arrays.stream(byView).mapToDouble(rounds -> Statistics.median(Arrays.stream(rounds))));
    }
}
