package wattframe.scene.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.shape.MeshBuilder;
import wattframe.scene.shape.Shapes;

/** Fills a floor, which may have walls and a slatted roof, with random things. */
final class TrainingLayout {
    final float halfWidth;
    final float halfDepth;
    final float height;
    final boolean indoors;
    final List<Instance> instances = new ArrayList<>();
    private final SceneRandom random;
    private final TrainingMaterials materials;
    private final Mesh cube = Shapes.box(1, 1, 1);
    private final Mesh card = Shapes.quad(1, 1);

    TrainingLayout(SceneRandom random, TrainingMaterials materials) {
        this.random = random;
        this.materials = materials;
        halfWidth = random.spread(2.5, 14);
        halfDepth = halfWidth * random.spread(1, 2.5);
        height = halfWidth * random.between(0.5, 1.3);
        indoors = random.chance(0.65);
        addSlab(materials.solid(), 0, 0, 0, 2 * halfWidth, 0, 2 * halfDepth);
        if (indoors) {
            addRoom();
        }
        addObjects();
        if (random.chance(0.45)) {
            addPlants();
        }
        if (random.chance(0.45)) {
            addCards(materials.glass(), true);
        }
        if (random.chance(0.4)) {
            addCards(materials.panel(), false);
        }
    }

    /** Returns a point in the scene, at a height between two shares of the whole. */
    Vector3f point(double lowest, double highest) {
        return new Vector3f(
                random.between(-0.9, 0.9) * halfWidth,
                random.between(lowest, highest) * height,
                random.between(-0.9, 0.9) * halfDepth);
    }

    private void addRoom() {
        Material wall = materials.solid();
        for (int side = -1; side <= 1; side += 2) {
            addSlab(wall, side * halfWidth, height / 2, 0, 0, height, 2 * halfDepth);
            addSlab(
                    random.chance(0.7) ? wall : materials.solid(),
                    0,
                    height / 2,
                    side * halfDepth,
                    2 * halfWidth,
                    height,
                    0);
        }
        int slats = (int) random.spread(1, 14);
        float pitch = 2 * halfDepth / slats;
        float cover = random.between(0.4, 1);
        for (int i = 0; i < slats; i++) {
            addSlab(wall, 0, height, (i + 0.5f) * pitch - halfDepth, 2 * halfWidth, 0, pitch * cover);
        }
    }

    // A slab with no thickness is a single sheet, as the walls of many real models are.
    private void addSlab(Material material, float x, float y, float z, float sizeX, float sizeY, float sizeZ) {
        Matrix4f place = new Matrix4f().translation(x, y, z);
        if (random.chance(0.5)) {
            instances.add(new Instance(cube, material, place.scale(sizeX + 0.1f, sizeY + 0.1f, sizeZ + 0.1f)));
            return;
        }
        Vector3f inward = sizeY == 0 ? new Vector3f(0, y == 0 ? 1 : -1, 0) : new Vector3f(-x, 0, -z).normalize();
        place.scale(Math.max(sizeX, 0.1f), Math.max(sizeY, 0.1f), Math.max(sizeZ, 0.1f));
        instances.add(new Instance(
                card,
                material,
                place.rotateTowards(inward, sizeY == 0 ? new Vector3f(0, 0, 1) : new Vector3f(0, 1, 0))));
    }

    private void addObjects() {
        int count = (int) random.spread(6, 900);
        float trianglesEach = random.spread(3e3, 4e5) / count;
        int segments = (int) Math.max(6, Math.min(160, Math.sqrt(trianglesEach)));
        List<Mesh> meshes = List.of(
                cube,
                Shapes.sphere(0.5f, segments),
                Shapes.torus(0.4f, 0.1f, 2 * segments),
                Shapes.sphere(0.5f, 2 * segments),
                Shapes.cylinder(0.5f, 1, Math.min(segments, 32)));
        List<Material> palette =
                Stream.generate(materials::solid).limit(3 + random.below(12)).toList();
        float typicalSize = halfWidth * random.spread(0.5, 2.2) / (float) Math.pow(count, 0.42);
        for (int i = 0; i < count; i++) {
            float size = typicalSize * random.spread(0.3, 1.6);
            // Some are long and thin, like legs and rails, whose edges alias.
            float thinness = random.chance(0.25) ? random.spread(0.05, 0.4) : 1;
            Vector3f position = random.chance(0.6) ? point(0, 0).add(0, size / 2, 0) : point(0.1, 0.9);
            Matrix4f place = new Matrix4f()
                    .translation(position)
                    .rotateY(random.between(0, 6.3))
                    .rotateX(random.chance(0.3) ? random.between(0, 3.1) : 0);
            instances.add(new Instance(
                    random.oneOf(meshes),
                    random.oneOf(palette),
                    place.scale(size * thinness, size / (float) Math.pow(thinness, 0.3), size * thinness)));
        }
    }

    // Overlapping cut-outs are what broke the paper's budget: they cost most where they show least.
    private void addPlants() {
        MeshBuilder bush = new MeshBuilder();
        int cards = (int) random.spread(6, 200);
        float cardSize = random.between(1.5, 2.5) / (float) Math.pow(cards, 0.4);
        for (int i = 0; i < cards; i++) {
            bush.add(
                    card,
                    new Matrix4f()
                            .translation(random.direction(-1, 1).mul(random.between(0, 0.5)))
                            .rotateXYZ(random.between(0, 6.3), random.between(0, 6.3), 0)
                            .scale(cardSize));
        }
        Mesh mesh = bush.build();
        Material leaves = materials.foliage();
        int count = (int) random.spread(2, 60);
        for (int i = 0; i < count; i++) {
            instances.add(new Instance(
                    mesh,
                    leaves,
                    new Matrix4f()
                            .translation(point(0.1, 0.5))
                            .rotateY(random.between(0, 6.3))
                            .scale(halfWidth * random.spread(0.1, 0.4))));
        }
    }

    private void addCards(Material material, boolean castsShadow) {
        int count = (int) random.spread(1, 12);
        for (int i = 0; i < count; i++) {
            Matrix4f place = new Matrix4f()
                    .translation(point(0.2, 0.6))
                    .rotateY(random.between(0, 6.3))
                    .scale(halfWidth * random.spread(0.15, 0.8));
            instances.add(new Instance(card, material, place, castsShadow));
        }
    }
}
