package wattframe.render.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static wattframe.testing.SplatScenes.FRONT;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import wattframe.frame.Blend;
import wattframe.image.Image;
import wattframe.image.ImageError;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.view.Compositor;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.splat.Splats;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.SplatScenes;

class SplatOrderTest extends GlTest {
    private static final SplatBackend BACKEND = new SplatBackend();
    private static final Blend BEST = BACKEND.space().best().asBlend();

    @Test
    void theOrderIsExactAcrossTwelveOrdersOfMagnitude() {
        Splats splats = Splats.allocate(3000, 0, false);
        SplittableRandom random = new SplittableRandom(1);
        IntStream.range(0, splats.count())
                .forEach(i -> splats.positions()[3 * i + 2] = (float) -Math.pow(10, random.nextDouble(12)));
        RankedSplats ranked = new RankedSplats(SplatScenes.of(splats).splats());
        int[] entries = new int[splats.count()];

        int count = new DepthSorter(ranked).sort(new Pruning(ranked.camera(FRONT, new Size(4, 4)), 1, null), entries);

        assertThat(count).isEqualTo(splats.count());
        assertThat(IntStream.of(entries)
                        .mapToDouble(entry -> ranked.spheres[4 * (entry & ((1 << DepthSorter.RANK_BITS) - 1)) + 2])
                        .toArray())
                .isSorted();
    }

    @Test
    void theLiveViewLagsByAFrameAndEveryOtherViewIsExact() {
        Viewport viewport = dense();
        // This step stays within the guard band.
        Camera next = FRONT.transformed(new Matrix4d().rotationY(0.015));
        Image exact = picture(viewport, next, "max");
        picture(viewport, FRONT, "max");

        viewport.render(FrameInput.of(next), BEST);
        assertThat(ImageError.between(exact, viewport.output().readImage())).isStrictlyBetween(0.0, 0.02);
        viewport.render(FrameInput.of(next), BEST);
        Pictures.assertClose("splat-caught-up", exact, viewport.output().readImage(), 0);

        Compositor scored = owner.own(viewport.newPicture());
        scored.render(FrameInput.of(FRONT), BEST, pass -> {});
        scored.render(FrameInput.of(next), BEST, pass -> {});
        Pictures.assertClose("splat-scored", exact, scored.output().readImage(), 0);
    }

    @Test
    void noTurnOrStepLeavesAHoleOrAnOrderFromBehind() {
        Viewport viewport = dense();
        Compositor exact = owner.own(viewport.newPicture());
        SplittableRandom random = new SplittableRandom(2);
        Vector3d eye = new Vector3d();
        double heading = 0;
        for (int frame = 0; frame < 30; frame++) {
            heading += Math.pow(random.nextDouble(1.4), 4);
            eye.add(random.nextDouble(-0.1, 0.1), 0, random.nextDouble(-0.1, 0.1));
            FrameInput input = FrameInput.of(
                    new Camera(new Vector3d(eye), new Vector3d(Math.sin(heading), 0, Math.cos(heading)).add(eye), 45));
            viewport.render(input, BEST);
            exact.render(input, BEST, pass -> {});
            Pictures.assertClose(
                    "splat-turn", exact.output().readImage(), viewport.output().readImage(), 0.03);
        }
    }

    @Test
    void closingAViewEndsItsThread() throws InterruptedException {
        picture(dense(), FRONT, "max");
        Thread sorter = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("wattframe-sorter"))
                .findFirst()
                .orElseThrow();
        owner.close();
        sorter.join(10_000);
        assertThat(sorter.isAlive()).isFalse();
    }

    private Viewport dense() {
        return renderer(BACKEND, SplatScenes.of(SplatScenes.random(4000, 0, false, 0.04f)), 64, 48);
    }
}
