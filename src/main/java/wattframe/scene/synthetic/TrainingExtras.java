package wattframe.scene.synthetic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import wattframe.scene.Deformation;
import wattframe.scene.Instance;
import wattframe.scene.Layers;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Motion;
import wattframe.scene.Scene;
import wattframe.scene.animation.Animation;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Node;
import wattframe.scene.animation.Track;

/** Gives some training scenes layered materials, and some motion, so that the models see what those cost. */
final class TrainingExtras {
    private static final double LAYERED_SCENES = 0.3;
    private static final double MOVING_SCENES = 0.35;
    private static final int MOST_MOVERS = 60;

    private final SceneRandom random;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Channel> channels = new ArrayList<>();
    private final Map<Material, Material> layered = new HashMap<>();
    private final Map<Mesh, Mesh> skinned = new HashMap<>();

    private TrainingExtras(SceneRandom random) {
        this.random = random;
    }

    static Scene addedTo(Scene scene, SceneRandom random) {
        return new TrainingExtras(random).apply(scene);
    }

    private Scene apply(Scene scene) {
        double layeredShare = random.chance(LAYERED_SCENES) ? random.between(0.1, 0.8) : 0;
        double movingShare = random.chance(MOVING_SCENES) ? random.spread(0.03, 0.6) : 0;
        float largest = 0.3f * scene.bounds().diagonal();
        List<Instance> instances = new ArrayList<>();
        for (Instance plain : scene.instances()) {
            Material material = layered.computeIfAbsent(
                    plain.material(),
                    own -> own.alpha() == Material.Alpha.OPAQUE && random.chance(layeredShare) ? layered(own) : own);
            boolean small = plain.bounds().diagonal() < largest;
            // Walls and floors stay opaque, and stay where they are.
            Material chosen = small || !material.isBlended() ? material : plain.material();
            boolean moves = small && !chosen.isBlended() && nodes.size() < 2 * MOST_MOVERS;
            Motion motion = moves && random.chance(movingShare) ? motion(plain) : null;
            instances.add(new Instance(plain.mesh(), chosen, plain.transform(), plain.castsShadow(), motion));
        }
        return new Scene(
                scene.name(),
                instances,
                scene.lighting(),
                scene.camera(),
                scene.path(),
                new Animation(new Matrix4d(), nodes, channels));
    }

    private Material layered(Material plain) {
        float kind = random.between(0, 4);
        if (kind < 1) {
            return plain.withLayers(Layers.NONE.withClearCoat(1, random.between(0, 0.3)));
        }
        if (kind < 2) {
            return plain.withLayers(Layers.NONE.withSheen(random.colour(0.1, 0.8), random.between(0.3, 0.8)));
        }
        if (kind < 3) {
            return plain.withLayers(Layers.NONE.withSpecular(random.colour(0.01, 0.15), 1));
        }
        // Glass has no maps and stands still, since each variant of a forward shader is slow to compile.
        Vector3f colour = plain.colour();
        return Material.named("transmissive")
                .colour(colour.x, colour.y, colour.z)
                .roughness(plain.roughness())
                .build()
                .withLayers(Layers.NONE.withTransmission(1, new Vector3f(1)));
    }

    /** It sways about its own origin, whole or with its foot held still by a second joint. */
    private Motion motion(Instance instance) {
        int base = nodes.size();
        nodes.add(new Node(-1, new Matrix4d(instance.transform())));
        nodes.add(new Node(base, new Matrix4d()));
        float sin = random.between(0.1, 0.5);
        float[] turns = {0, 0, 0, 1, 0, sin, 0, (float) Math.sqrt(1 - sin * sin), 0, 0, 0, 1};
        channels.add(new Channel(base + 1, Channel.Property.TRANSLATION, Track.constant(0, 0, 0)));
        channels.add(new Channel(base + 1, Channel.Property.SCALE, Track.constant(1, 1, 1)));
        channels.add(new Channel(
                base + 1,
                Channel.Property.ROTATION,
                new Track(new float[] {0, 1.7f, 3.4f}, turns, Track.Interpolation.LINEAR)));
        if (random.chance(0.5)) {
            return Motion.rigid(instance.mesh(), base + 1, new Matrix4d());
        }
        Mesh mesh = skinned.computeIfAbsent(instance.mesh(), TrainingExtras::withSkin);
        return new Motion(
                mesh,
                base,
                List.of(
                        new Motion.Joint(base, new Matrix4d(), mesh.bounds()),
                        new Motion.Joint(base + 1, new Matrix4d(), mesh.bounds())));
    }

    private static Mesh withSkin(Mesh mesh) {
        float[] joints = new float[Deformation.JOINTS_PER_VERTEX * mesh.vertexCount()];
        float[] weights = new float[joints.length];
        float low = mesh.bounds().min().y();
        float height = Math.max(Float.MIN_NORMAL, mesh.bounds().max().y() - low);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int first = Deformation.JOINTS_PER_VERTEX * vertex;
            joints[first + 1] = 1;
            weights[first + 1] = (mesh.positions()[3 * vertex + 1] - low) / height;
            weights[first] = 1 - weights[first + 1];
        }
        return new Mesh(
                mesh.positions(),
                mesh.normals(),
                mesh.uv0(),
                mesh.uv1(),
                mesh.colours(),
                mesh.indices(),
                new Deformation(joints, weights, List.of()));
    }
}
