package wattframe.render.mesh.shadow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.render.LensShift;
import wattframe.render.mesh.cull.ViewFrustum;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.Sun;

class ShadowFitTest {
    private static final Bounds FIELD = new Bounds(new Vector3f(-100, 0, -100), new Vector3f(100, 10, 100));
    private static final Sun SUN = new Sun(new Vector3f(1, 2, 0.5f).normalize(), new Vector3f(1), 20);

    @Property(seed = "2", tries = 200)
    void theMapCoversAllThatIsSeenAndLittleMore(@ForAll long seed) {
        Random random = new Random(seed);
        ViewFrustum view = view(random.nextDouble(-90, 90), random.nextDouble(6.3));
        ShadowFit fit = new ShadowFit();
        fit.fit(SUN, view, FIELD);
        assertThat(Math.max(fit.size.x, fit.size.y)).isLessThan(75);
        for (int i = 0; i < 50; i++) {
            Vector3f left =
                    view.corner(4, 20, new Vector3f()).lerp(view.corner(6, 20, new Vector3f()), random.nextFloat());
            Vector3f right =
                    view.corner(5, 20, new Vector3f()).lerp(view.corner(7, 20, new Vector3f()), random.nextFloat());
            Vector3f seen = left.lerp(right, random.nextFloat()).lerp(view.eye, random.nextFloat(0.95f));
            if (FIELD.distanceTo(seen) == 0 && seen.distance(view.eye) < SUN.shadowDistance()) {
                fit.lightFromWorld.transformPosition(seen);
                assertThat(seen.x).isBetween(fit.seenLow.x, fit.seenHigh.x);
                assertThat(seen.y).isBetween(fit.seenLow.y, fit.seenHigh.y);
            }
        }
    }

    private static ViewFrustum view(double x, double heading) {
        ViewFrustum view = new ViewFrustum();
        view.aim(
                new Camera(new Vector3d(x, 2, 0), new Vector3d(x + Math.sin(heading), 2, -Math.cos(heading)), 60),
                16f / 9,
                LensShift.NONE,
                FIELD);
        return view;
    }
}
