package wattframe.generator.valley;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.rod;
import static wattframe.scene.Noise.smoothstep;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.shape.MeshBuilder;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** Trees of cut-out cards, with their roots at the origin. Each crown is lit as one rounded mass, dark within. */
final class Trees {
    private static final double GOLDEN_ANGLE_DEGREES = 137.5;
    private static final double BIRCH_HEIGHT = 9;
    private static final int LIMBS = 13;
    private static final int SPRAYS_PER_LIMB = 8;
    private static final double SPRUCE_HEIGHT = 13;
    private static final double SPRUCE_SPREAD = 3.1;
    private static final int BOUGHS = 76;

    private Trees() {}

    /** One birch in each of the given colours; they share their meshes. */
    static List<Assembly> birches(List<Material> colours) {
        Random random = new Random(2);
        MeshBuilder wood = new MeshBuilder().add(trunk(0.15, BIRCH_HEIGHT));
        MeshBuilder sprays = new MeshBuilder();
        for (int limb = 0; limb < LIMBS; limb++) {
            double rise = limb / (LIMBS - 1.0);
            double reach = 0.2 + 2 * Math.sqrt(1 - rise) * (0.7 + 0.3 * random.nextDouble());
            Vector3f fork = point(0, 2.2 + 5.4 * rise, 0);
            Vector3f tip = point(0, fork.y + 1.5, reach).rotateY(degrees(limb * GOLDEN_ANGLE_DEGREES));
            if (limb < LIMBS / 2) {
                wood.add(rod(fork, tip, 0.035));
            }
            for (int i = 0; i < SPRAYS_PER_LIMB; i++) {
                Vector3f centre = point(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                        .mul(0.42f)
                        .add(tip);
                sprays.add(
                        Shapes.quad(1.55f, 1.55f),
                        new Matrix4f()
                                .translation(centre)
                                .rotateYXZ(
                                        degrees(360 * random.nextDouble()),
                                        degrees(45 * random.nextGaussian()),
                                        degrees(360 * random.nextDouble())));
            }
        }
        Mesh branches = wood.build();
        Mesh crown = crown(sprays, p -> Math.hypot(p.x, p.z) / 2.4 + 0.5 * smoothstep(6, BIRCH_HEIGHT, p.y));
        return colours.stream()
                .map(leaves -> new Assembly().add(branches, Palette.BIRCH_BARK).add(crown, leaves))
                .toList();
    }

    static Assembly spruce() {
        Random random = new Random(5);
        MeshBuilder boughs = new MeshBuilder();
        for (int i = 0; i < BOUGHS; i++) {
            // Short boughs cover less, so they crowd toward the top.
            double fromTop = Math.pow(1 - (double) i / BOUGHS, 1.25);
            float length = (float) ((0.55 + SPRUCE_SPREAD * fromTop) * (0.8 + 0.3 * random.nextDouble()));
            boughs.add(
                    Shapes.quad(0.8f * length, length),
                    at(0, SPRUCE_HEIGHT * (1 - 0.8 * fromTop), 0)
                            .rotateY(degrees(i * GOLDEN_ANGLE_DEGREES))
                            .rotateX(degrees(138 - 18 * fromTop + 6 * random.nextGaussian()))
                            .rotateY(degrees(22 * random.nextGaussian()))
                            .translate(0, length / 2, 0));
        }
        Mesh crown = crown(boughs, p -> Math.hypot(p.x, p.z) / SPRUCE_SPREAD + p.y / SPRUCE_HEIGHT);
        return new Assembly()
                .add(trunk(0.22, SPRUCE_HEIGHT + 0.3), Palette.SPRUCE_BARK)
                .add(crown, Palette.BOUGH);
    }

    private static Mesh trunk(double radius, double height) {
        return Sweep.lathe(Profile.from(1.5 * radius, -0.8).to(radius, 0.5).to(0.01, height), 7);
    }

    private static Mesh crown(MeshBuilder cards, ToDoubleFunction<Vector3f> openness) {
        Mesh rounded = Surfaces.shadedAs(cards.build(), p -> point(p.x, 1.1, p.z));
        return Surfaces.twoFaced(Surfaces.tinted(rounded, p -> {
            float light = (float) (0.3 + 0.7 * Math.min(1, openness.applyAsDouble(p)));
            // Some branches have turned further than others.
            float turned = (float) smoothstep(0.35, 0.65, Land.patches(p.x + p.y, p.z - p.y, 1.5));
            return point(0.8, 1, 1).lerp(point(1, 0.72, 0.8), turned).mul(light);
        }));
    }
}
