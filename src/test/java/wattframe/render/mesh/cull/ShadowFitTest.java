package wattframe.render.mesh.cull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.Sun;

class ShadowFitTest {
    private static final Bounds FIELD = new Bounds(new Vector3f(-100, 0, -100), new Vector3f(100, 10, 100));
    private static final Sun SUN = new Sun(new Vector3f(1, 2, 0.5f).normalize(), new Vector3f(1), 20);

    @Test
    void theMapMovesInWholeTexelsSoEdgesDoNotShimmer() {
        Vector3f first = texelOf(fit(0, 0), new Vector3f(0, 0, -10));
        Set<Long> columns = new HashSet<>();
        for (int step = 1; step < 40; step++) {
            Vector3f moved = texelOf(fit(0.013 * step, 0.0003 * step), new Vector3f(0, 0, -10))
                    .sub(first);
            assertThat((double) moved.x).isCloseTo(Math.rint(moved.x), within(0.01));
            assertThat((double) moved.y).isCloseTo(Math.rint(moved.y), within(0.01));
            columns.add((long) Math.round(moved.x));
        }
        assertThat(columns).hasSizeGreaterThan(1);
    }

    @Property(seed = "2", tries = 200)
    void theMapCoversAllThatIsSeenAndLittleMore(@ForAll long seed) {
        Random random = new Random(seed);
        ViewFrustum view = view(random.nextDouble(-90, 90), random.nextDouble(6.3));
        ShadowFit fit = new ShadowFit();
        fit.fit(SUN, view, FIELD);
        assertThat(fit.width).isLessThan(75);
        for (int i = 0; i < 50; i++) {
            Vector3f left =
                    view.corner(4, 20, new Vector3f()).lerp(view.corner(6, 20, new Vector3f()), random.nextFloat());
            Vector3f right =
                    view.corner(5, 20, new Vector3f()).lerp(view.corner(7, 20, new Vector3f()), random.nextFloat());
            Vector3f seen = left.lerp(right, random.nextFloat()).lerp(view.eye, random.nextFloat(0.95f));
            if (FIELD.distanceTo(seen) == 0) {
                assertThat(fit.frustum.testPoint(seen)).isTrue();
            }
        }
    }

    private static ViewFrustum view(double x, double heading) {
        ViewFrustum view = new ViewFrustum();
        view.aim(
                new Camera(new Vector3d(x, 2, 0), new Vector3d(x + Math.sin(heading), 2, -Math.cos(heading)), 60),
                16f / 9,
                FIELD);
        return view;
    }

    private static ShadowFit fit(double x, double heading) {
        ShadowFit fit = new ShadowFit();
        fit.fit(SUN, view(x, heading), FIELD);
        return fit;
    }

    private static Vector3f texelOf(ShadowFit fit, Vector3f point) {
        return fit.clipFromWorld.transformPosition(point).mul(256);
    }
}
