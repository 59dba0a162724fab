package wattframe.benchmark;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.frame.Setting;
import wattframe.governor.Decision;
import wattframe.governor.Governor;
import wattframe.governor.Policy;
import wattframe.governor.Reason;
import wattframe.governor.Transition;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.ViewExtension;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Reference;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.window.Context;

/** What governing costs the renderer: on average, and on the worst frame. */
final class Overheads {
    private static final int VIEWS = 3;
    private static final int ROUNDS = 3;
    private static final int PAIRS = 16;
    private static final double RATE = 30;

    private final Viewport renderer;
    private final Stopwatch stopwatch;
    private final List<Camera> views;

    private Overheads(Viewport renderer, Stopwatch stopwatch, List<Camera> views) {
        this.renderer = renderer;
        this.stopwatch = stopwatch;
        this.views = views;
    }

    static void run() throws IOException {
        Scene scene = Stage.load("hall").scene();
        try (Context context = Context.offscreen(null);
                Stopwatch stopwatch = new Stopwatch(context.gl());
                Viewport renderer = new Viewport(context.gl(), new MeshBackend(), scene, Stage.LARGE);
                RenderView uncounted = renderer.renderer().newView(Stage.LARGE, false)) {
            renderer.warmUp();
            new Overheads(renderer, stopwatch, Stage.views(scene, VIEWS)).publish(uncounted);
        }
    }

    private void publish(RenderView uncounted) throws IOException {
        Blend mid = Effects.SPACE.parse("mid").asBlend();
        double frame = 0;
        double counting = 0;
        double reference = 0;
        double worstSlice = 0;
        for (Camera camera : views) {
            uncounted.reset();
            uncounted.prime(List.of(FrameInput.of(camera)), mid, ViewExtension.NONE);
            renderer.prime(List.of(FrameInput.of(camera)), mid);
            double[] plain = new double[PAIRS];
            double[] extra = new double[PAIRS];
            for (int pair = 0; pair < PAIRS; pair++) {
                plain[pair] = stopwatch.millisOf(() -> uncounted.render(FrameInput.of(camera), mid));
                extra[pair] = stopwatch.millisOf(() -> {
                            renderer.render(FrameInput.of(camera), mid);
                            renderer.awaitStats();
                        })
                        - plain[pair];
            }
            frame += Statistics.median(Arrays.stream(plain));
            counting += Statistics.median(Arrays.stream(extra));
            double[] cheapestThenSlices = medians(() -> cheapestThenSlices(camera));
            reference += Arrays.stream(cheapestThenSlices).skip(1).sum() / Governor.FRAMES_PER_ERROR_SAMPLE;
            worstSlice = Math.max(
                    worstSlice,
                    1 + Arrays.stream(cheapestThenSlices).skip(1).max().orElseThrow() / cheapestThenSlices[0]);
        }
        double[] frames = medians(this::thereAndBack);
        double worstStep = IntStream.range(1, frames.length - 1)
                .mapToDouble(i -> 2 * frames[i] / (frames[i - 1] + frames[i + 1]))
                .max()
                .orElseThrow();
        ResultPages.publishText(
                "overheads",
                "Statistics add %.1f%% to a `mid` frame, and reference frames %.1f%%. The costliest slice of a"
                        + " reference makes a `min` frame\ncost %.2f times as much, and the costliest frame of a"
                        + " transition is %.2f times its neighbours.",
                100 * counting / frame,
                100 * reference / frame,
                worstSlice,
                worstStep);
    }

    private double[] cheapestThenSlices(Camera camera) {
        Setting cheapest = Effects.SPACE.cheapest();
        Reference reference = renderer.reference();
        DoubleStream.Builder millis = DoubleStream.builder();
        renderer.prime(List.of(FrameInput.of(camera)), cheapest.asBlend());
        millis.add(millisToDraw(camera, cheapest.asBlend()));
        millis.add(stopwatch.millisOf(() -> reference.beginSample(FrameInput.of(camera), cheapest.asBlend(), true, 0)));
        while (reference.isSampling()) {
            millis.add(stopwatch.millisOf(reference::advance));
        }
        return millis.build().toArray();
    }

    /** At the coarsest steps that the adaptive policy ever takes unless it is over budget. */
    private double[] thereAndBack() {
        Transition transition = Policy.adaptive(Effects.SPACE).newTransition(Effects.SPACE.cheapest());
        renderer.prime(
                List.of(FrameInput.of(views.get(0))), Effects.SPACE.cheapest().asBlend());
        return IntStream.range(0, 24)
                .mapToDouble(frame -> {
                    Setting target = frame < 12 ? Effects.SPACE.best() : Effects.SPACE.cheapest();
                    Blend blend = transition.blendAt(10 * frame / RATE, new Decision(target, Reason.LEAST_ERROR, 0, 0));
                    return millisToDraw(views.get(0), blend);
                })
                .toArray();
    }

    private double millisToDraw(Camera camera, Blend blend) {
        return Figures.draw(renderer, stopwatch, FrameInput.of(camera), blend, false)
                .milliseconds();
    }

    private static double[] medians(Supplier<double[]> series) {
        List<double[]> rounds = Stream.generate(series).limit(ROUNDS).toList();
        return IntStream.range(0, rounds.get(0).length)
                .mapToDouble(i -> Statistics.median(rounds.stream().mapToDouble(round -> round[i])))
                .toArray();
    }
}
