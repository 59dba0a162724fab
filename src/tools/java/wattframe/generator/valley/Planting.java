package wattframe.generator.valley;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.shape.MeshBuilder;
import wattframe.scene.shape.Shapes;

/** Decides where trees, grass and rocks stand. */
final class Planting {
    private static final int TREES = 110;
    private static final double TREE_SPACING = 3.8;
    private static final int FAR_TREES = 1500;
    private static final int TUFTS = 1500;
    private static final int BOULDERS = 60;

    private final Random random = new Random(6);

    /** Instanced trees, thickest around the bridge. */
    Assembly woods() {
        List<Assembly> birches = Trees.birches(
                List.of(Palette.GOLDEN_LEAVES, Palette.GOLDEN_LEAVES, Palette.RUSSET_LEAVES, Palette.GREEN_LEAVES));
        Assembly spruce = Trees.spruce();
        Assembly woods = new Assembly();
        List<Vector3f> roots = new ArrayList<>();
        while (roots.size() < TREES) {
            Vector3f root = site(30, -8, 3.5, 24);
            // A meadow on the sun's side lets its light reach the bridge.
            boolean meadow = root.x < 0 && root.z > -3 && root.z < 34;
            if (!meadow
                    && Math.abs(root.z) > 4
                    && roots.stream().allMatch(other -> other.distance(root) > TREE_SPACING)) {
                roots.add(root);
                boolean broadleaf = random.nextDouble() * 20 > Land.inland(root.x, root.z);
                woods.add(broadleaf ? birches.get(random.nextInt(birches.size())) : spruce, turned(root, 0.75, 1.25));
            }
        }
        return woods;
    }

    /** Each tree of the far slopes is two crossed cards. */
    Assembly forest() {
        Mesh card = new MeshBuilder().add(Shapes.quad(5.5f, 13), at(0, 5.5, 0)).build();
        // Normals that lean away from the viewer would glare against the sun, so each card only bulges toward them.
        Mesh bulging = Surfaces.shadedAs(card, p -> point(p.x, 0, 2));
        Mesh tree = new MeshBuilder()
                .add(bulging)
                .add(bulging, new Matrix4f().rotationY(degrees(90)))
                .build();
        Assembly forest = new Assembly();
        for (int planted = 0; planted < FAR_TREES; ) {
            Vector3f root = site(85, -70, 3, 110);
            if (root.length() > 55 && Math.max(Math.abs(root.x), Math.abs(root.z)) < Land.EXTENT) {
                boolean larch = Land.patches(root.x, root.z, 30) + 0.3 * random.nextDouble() > 0.76;
                forest.add(tree, larch ? Palette.FAR_LARCH : Palette.FAR_SPRUCE, turned(root, 0.7, 1.3));
                planted++;
            }
        }
        return forest.merged();
    }

    /** Grass and flowers along the banks, lit like the ground they grow from. */
    Assembly meadow() {
        Mesh card =
                new MeshBuilder().add(Shapes.quad(1.1f, 0.8f), at(0, 0.33, 0)).build();
        Mesh tuft = Surfaces.twoFaced(Surfaces.shadedAs(card, p -> point(-0.3, 1, 0)));
        Assembly meadow = new Assembly();
        for (int i = 0; i < TUFTS; i++) {
            Vector3f root = site(13, 10, -0.2, 6);
            if (Land.trail(root.x, root.z) < 0.1) {
                boolean flowering = Land.patches(root.x, root.z, 3) > 0.62;
                meadow.add(tuft, flowering ? Palette.LUPINS : Palette.GRASS, turned(root, 0.7, 1.4));
            }
        }
        return meadow.merged();
    }

    /** Instanced boulders along the water's edge. */
    Assembly rocks() {
        List<Mesh> shapes = List.of(Rocks.boulder(1), Rocks.boulder(2), Rocks.boulder(3));
        Assembly rocks = new Assembly();
        for (int i = 0; i < BOULDERS; i++) {
            Vector3f place = site(17, 6, -2, 0.6);
            place.y = Math.max(0, place.y);
            rocks.add(shapes.get(i % shapes.size()), Palette.GRANITE, turned(place, 0.3, i % 3 == 0 ? 1.4 : 0.7));
        }
        return rocks;
    }

    /** A point on the ground, normally distributed about a point of the river, and within a band along the shore. */
    private Vector3f site(double deviation, double centreZ, double leastInland, double mostInland) {
        while (true) {
            double x = deviation * random.nextGaussian();
            double z = centreZ + deviation * random.nextGaussian();
            double inland = Land.inland(x, z);
            if (inland > leastInland && inland < mostInland) {
                return Land.ground(x, z);
            }
        }
    }

    private Matrix4f turned(Vector3fc place, double leastScale, double mostScale) {
        return new Matrix4f()
                .translation(place)
                .rotateY(degrees(360 * random.nextDouble()))
                .scale((float) random.nextDouble(leastScale, mostScale));
    }
}
