package wattframe.generator.hall;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;

import java.util.Random;
import org.joml.Matrix4f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** Potted plants, with their roots at the origin. */
final class Plants {
    private static final double GOLDEN_ANGLE_DEGREES = 137.5;
    private static final int FRONDS = 22;
    private static final int SPRIGS = 170;
    private static final int ORANGES = 16;
    private static final float CROWN_HEIGHT = 1.45f;
    private static final float CROWN_RADIUS = 0.62f;

    private Plants() {}

    static Assembly palm() {
        Random random = new Random(3);
        Assembly palm = new Assembly();
        for (int i = 0; i < FRONDS; i++) {
            double age = (double) i / FRONDS;
            Mesh frond =
                    frond(2.3 - 0.9 * age + 0.3 * random.nextDouble(), degrees(3 + 30 * age), degrees(50 + 55 * age));
            palm.add(
                    frond,
                    Palette.FROND,
                    new Matrix4f().rotationY(degrees(i * GOLDEN_ANGLE_DEGREES)).translate(0, 0, 0.05f));
        }
        return palm.merged();
    }

    static Assembly orangeTree() {
        Random random = new Random(4);
        Profile trunk = Profile.from(0.06, 0).curve(0.03, 0.2, 0.03, CROWN_HEIGHT, 3);
        Assembly tree = new Assembly().add(Sweep.lathe(trunk, 8), Palette.BARK);
        for (int i = 0; i < SPRIGS; i++) {
            float depth = random.nextFloat();
            // Cut-outs take no part in the bake, so the crown's inner shade is painted on.
            Material leaves = depth > 0.3f ? Palette.SHADED_SPRIG : Palette.SPRIG;
            tree.add(
                    Shapes.quad(0.42f, 0.42f),
                    leaves,
                    onCrown(i, SPRIGS, CROWN_RADIUS * (1 - 0.45f * depth))
                            .rotateZ(degrees(360 * random.nextDouble()))
                            .rotateX(degrees(10 + 40 * random.nextDouble())));
        }
        for (int i = 0; i < ORANGES; i++) {
            tree.add(Shapes.sphere(0.05f, 8), Palette.FRUIT, onCrown(i, ORANGES, 0.93f * CROWN_RADIUS));
        }
        return tree.merged();
    }

    /** An arc toward +Z that starts {@code lean} from upright and turns by {@code droop}, folded at its stem. */
    private static Mesh frond(double length, double lean, double droop) {
        double radius = length / droop;
        double halfWidth = 0.16 * length;
        return Surfaces.grid(2, 6, (u, v) -> {
            double angle = lean + droop * v;
            double out = 2 * u - 1;
            double sagging = radius - 0.35 * halfWidth * out * out;
            return point(
                    -halfWidth * out,
                    sagging * Math.sin(angle) - radius * Math.sin(lean),
                    radius * Math.cos(lean) - sagging * Math.cos(angle));
        });
    }

    /** One of {@code count} places spread evenly over a sphere, with +Z pointing out of it. */
    private static Matrix4f onCrown(int index, int count, float radius) {
        return at(0, CROWN_HEIGHT, 0)
                .rotateY(degrees(index * GOLDEN_ANGLE_DEGREES))
                .rotateX((float) Math.asin(2 * (index + 0.5) / count - 1))
                .translate(0, 0, radius);
    }
}
