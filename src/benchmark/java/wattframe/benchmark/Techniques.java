package wattframe.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.engine.Approach;
import wattframe.frame.Blend;
import wattframe.gl.Owner;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.view.Viewport;
import wattframe.scene.Scene;
import wattframe.window.Context;

/** What each optimisation saves at {@code max}, in time and in counted work, with the camera moving. */
final class Techniques {
    private static final int VIEWS = 12;
    private static final int FRAMES = 4;

    /** The pass and the counter are those that the optimisation is to lower. */
    private record Technique(String name, Optimisation optimisation, String pass, String counter) {}

    private static final List<Technique> ALL = List.of(
            new Technique("Shadow cache", Optimisation.SHADOW_CACHE, "shadow", "shadow_fragments"),
            new Technique("Occlusion culling", Optimisation.OCCLUSION_CULLING, "geometry", "vertices"),
            new Technique("Levels of detail", Optimisation.LEVELS_OF_DETAIL, "geometry", "vertices"),
            new Technique("Ray culling", Optimisation.RAY_CULLING, "reflection trace", "reflection_marches"));

    /** The first figures are with every optimisation, and each of the rest without one. */
    record Measured(List<Figures> figures) {}

    private Techniques() {}

    static void run(List<String> scenes) throws Exception {
        Tables tables = new Tables();
        tables.header(Stream.concat(
                        Stream.of("Scene", "Frame, ms"),
                        ALL.stream().map(each -> each.name() + ": ms; `" + each.counter() + "`"))
                .toArray(String[]::new));
        for (String scene : scenes.isEmpty() ? Stage.ALL : scenes) {
            List<Figures> figures = Stage.measured("techniques-" + scene, Measured.class, () -> measure(scene))
                    .figures();
            tables.row(
                    scene,
                    Stream.concat(
                            Stream.of(Decimal.format("%.0f", figures.get(0).milliseconds())),
                            IntStream.range(0, ALL.size())
                                    .mapToObj(i -> saving(ALL.get(i), figures.get(0), figures.get(i + 1)))));
        }
        if (scenes.isEmpty()) {
            tables.publish("techniques");
        } else {
            tables.print();
        }
    }

    private static String saving(Technique technique, Figures with, Figures without) {
        double counted = without.sum(technique.counter());
        return Decimal.format(
                "%.1f; %.0f%%",
                without.sum(technique.pass()) - with.sum(technique.pass()),
                counted > 0 ? 100 * (1 - with.sum(technique.counter()) / counted) : 0);
    }

    private static Measured measure(String name) {
        Scene scene = Stage.load(name).scene();
        try (Context context = Context.offscreen(null);
                Stopwatch stopwatch = new Stopwatch(context.gl());
                Owner owner = new Owner()) {
            List<Viewport> viewports = Stream.concat(
                            Stream.of(new MeshBackend()),
                            ALL.stream().map(each -> MeshBackend.without(each.optimisation())))
                    .map(backend -> owner.own(new Viewport(context.gl(), backend, scene, Stage.SMALL)))
                    .toList();
            viewports.forEach(Viewport::warmUp);
            List<List<Figures>> frames = Stream.<List<Figures>>generate(ArrayList::new)
                    .limit(viewports.size())
                    .toList();
            Blend best = viewports.get(0).space().best().asBlend();
            for (int view = 0; view < VIEWS; view++) {
                double start = scene.path().seconds() * (view + 0.5) / VIEWS;
                viewports.forEach(
                        each -> each.prime(Approach.along(scene.path(), start).before(), best));
                for (int turn = 0; turn < FRAMES * viewports.size(); turn++) {
                    int frame = turn / viewports.size();
                    FrameInput input = FrameInput.along(scene.path(), start + frame * Stage.FRAME_SECONDS);
                    int rival = turn % viewports.size();
                    frames.get(rival).add(Figures.draw(viewports.get(rival), stopwatch, input, best, true));
                }
            }
            return new Measured(frames.stream().map(Figures::meanOf).toList());
        }
    }
}
