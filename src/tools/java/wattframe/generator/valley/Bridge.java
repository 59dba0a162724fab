package wattframe.generator.valley;

import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.block;
import static wattframe.generator.kit.Solids.rod;
import static wattframe.generator.kit.Solids.tube;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.generator.kit.Assembly;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;

/** A tied-arch footbridge along X, centred on the origin. */
final class Bridge {
    private static final double HALF_SPAN = 10;
    private static final double HALF_WIDTH = 1.2;
    private static final double LANDING = Land.BANK_HEIGHT + 0.1;
    private static final double CAMBER = 0.7;
    private static final double ARCH_RISE = 4.4;
    private static final double RAIL_HEIGHT = 1.05;
    private static final double LANTERN_HEIGHT = 2.3;
    private static final int PANELS = 14;
    private static final int PLANKS = 72;

    private Bridge() {}

    static Assembly build() {
        Assembly bridge = new Assembly().add(side(-1)).add(side(1));
        double halfPlank = 0.92 * HALF_SPAN / PLANKS;
        Mesh plank = block(-halfPlank, -0.06, -HALF_WIDTH, halfPlank, 0, HALF_WIDTH);
        for (int i = 0; i < PLANKS; i++) {
            double t = (i + 0.5) / PLANKS;
            float pitch = (float) Math.atan(2 * CAMBER * (1 - 2 * t) / HALF_SPAN);
            bridge.add(
                    plank,
                    Palette.TIMBER,
                    new Matrix4f().translation(onDeck(t, 0, 0)).rotateZ(pitch));
        }
        for (int panel = 5; panel <= PANELS - 5; panel++) {
            double t = (double) panel / PANELS;
            bridge.add(rod(onArch(t, -1), onArch(t, 1), 0.06), Palette.RED_STEEL);
        }
        for (int end : new int[] {-1, 1}) {
            bridge.add(
                    block(end * (HALF_SPAN - 0.7), -0.5, -2, end * (HALF_SPAN + 0.9), LANDING - 0.03, 2),
                    Palette.GRANITE);
        }
        for (Vector3f lantern : lanterns()) {
            bridge.add(rod(point(lantern.x, LANDING - 0.1, lantern.z), lantern, 0.04), Palette.STEEL)
                    .add(Shapes.sphere(0.15f, 12), Palette.LANTERN, new Matrix4f().translation(lantern));
        }
        return bridge.merged();
    }

    static List<Vector3f> lanterns() {
        double x = HALF_SPAN + 0.6;
        double y = LANDING + LANTERN_HEIGHT;
        double z = HALF_WIDTH + 0.3;
        return List.of(point(-x, y, -z), point(-x, y, z), point(x, y, -z), point(x, y, z));
    }

    /** An arch, the girder that ties it, the crossed hangers between them, and a railing. */
    private static Assembly side(int side) {
        double edge = side * HALF_WIDTH;
        Assembly steel = new Assembly()
                .add(tube(0.2, 2 * PANELS, t -> onArch(t, side)), Palette.RED_STEEL)
                .add(tube(0.17, PANELS, t -> onDeck(t, -0.15, edge + side * 0.1)), Palette.RED_STEEL)
                .add(tube(0.05, PANELS, t -> onDeck(t, RAIL_HEIGHT, edge)), Palette.STEEL);
        for (double height : new double[] {0.25, 0.5, 0.75}) {
            steel.add(tube(0.018, PANELS, t -> onDeck(t, height, edge)), Palette.STEEL);
        }
        double step = 1.0 / PANELS;
        for (int panel = 0; panel <= PANELS; panel++) {
            double t = panel * step;
            Vector3f foot = onDeck(t, -0.1, edge);
            steel.add(rod(foot, onDeck(t, RAIL_HEIGHT, edge), 0.035), Palette.STEEL);
            if (panel > 1 && panel < PANELS - 1) {
                steel.add(rod(foot, onArch(t - step, side), 0.025), Palette.STEEL)
                        .add(rod(foot, onArch(t + step, side), 0.025), Palette.STEEL);
            }
        }
        return steel;
    }

    /** Here and in {@link #onArch}, t runs from 0 to 1 across the river. */
    private static Vector3f onDeck(double t, double above, double z) {
        return point(HALF_SPAN * (2 * t - 1), LANDING + CAMBER * parabola(t) + above, z);
    }

    private static Vector3f onArch(double t, int side) {
        // The arches lean together, which steadies them.
        return onDeck(t, ARCH_RISE * parabola(t) - 0.15, side * (HALF_WIDTH + 0.4 - 0.5 * parabola(t)));
    }

    private static double parabola(double t) {
        return 4 * t * (1 - t);
    }
}
