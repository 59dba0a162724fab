package wattframe.benchmark;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.splat.SplatBackend;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.window.Context;

/** Times a frame of splats at {@code max} beside PlayCanvas's, by the wall clock, while the camera circles. */
final class SplatPeer {
    private static final String FILE = "playbot-125k.spz";
    private static final Size SIZE = new Size(640, 360);
    private static final int ROUNDS = 5;
    private static final int FRAMES = 60;
    private static final int WARM_UP_FRAMES = 20;
    private static final double RADIANS_PER_FRAME = 0.01;

    private SplatPeer() {}

    /** The two take turns, so that a drift in the machine's speed falls on both. */
    static void run() throws Exception {
        Scene scene = SplatStage.load(FILE);
        List<Camera> cameras = IntStream.rangeClosed(1 - FRAMES, 0)
                .mapToObj(frame -> SplatStage.referenceCamera(FILE)
                        .transformed(new Matrix4d().rotationY(RADIANS_PER_FRAME * frame)))
                .toList();
        double[] ratios = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            double ours = median(ourMillis(scene, cameras));
            PlayCanvasPage.Result theirs = PlayCanvasPage.draw(scene.splats().splats(), cameras, SIZE);
            AtomicFile.write(
                    Stage.ROOT.resolve("target/splat-peer/playcanvas.png"),
                    Base64.getDecoder().decode(theirs.picture()));
            ratios[round] = ours / median(theirs.millis());
            System.err.println(Decimal.format(
                    "Wattframe %.0f ms; PlayCanvas %.0f ms, on %s", ours, median(theirs.millis()), theirs.renderer()));
        }
        Arrays.sort(ratios);
        ResultPages.publishText(
                "splat-peer",
                "A frame at `max` takes %.2f of PlayCanvas %s's time: the median of five rounds, from %.2f to %.2f.",
                ratios[ROUNDS / 2],
                PlayCanvasPage.VERSION,
                ratios[0],
                ratios[ROUNDS - 1]);
    }

    private static double[] ourMillis(Scene scene, List<Camera> cameras) {
        try (Context context = Context.offscreen(null);
                Viewport viewport = new Viewport(context.gl(), new SplatBackend(), scene, SIZE)) {
            Blend best = viewport.space().best().asBlend();
            double[] millis = new double[cameras.size()];
            for (int frame = 0; frame < millis.length; frame++) {
                long start = System.nanoTime();
                viewport.render(FrameInput.of(cameras.get(frame)), best);
                context.gl().finish();
                millis[frame] = 1e-6 * (System.nanoTime() - start);
            }
            AtomicFile.write(
                    Stage.ROOT.resolve("target/splat-peer/wattframe.png"),
                    viewport.output().readImage()::writePng);
            return millis;
        }
    }

    private static double median(double[] millis) {
        return Statistics.median(Arrays.stream(millis).skip(WARM_UP_FRAMES));
    }
}
