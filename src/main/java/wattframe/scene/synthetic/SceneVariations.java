package wattframe.scene.synthetic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Scene;

/** Makes training scenes from real ones. The same arguments give the same scene. */
public final class SceneVariations {
    private static final int MOST_TRIANGLES = 700_000;
    private static final int MOST_INSTANCES = 2000;

    private SceneVariations() {}

    /** Returns the scene as seen from random places on its path, each turned aside at random. */
    public static Scene withRandomViews(Scene scene, long seed) {
        SceneRandom random = new SceneRandom(seed);
        List<CameraPath.Key> keys = IntStream.range(0, TrainingScenes.VIEWS)
                .mapToObj(i -> {
                    Camera onPath =
                            scene.path().at(random.between(0, scene.path().seconds()));
                    Vector3d target =
                            onPath.forward().rotateY(random.between(-1, 1)).add(onPath.eye());
                    return new CameraPath.Key(i, new Camera(onPath.eye(), target, random.between(40, 75)));
                })
                .toList();
        return scene.withPath(new CameraPath(keys));
    }

    /** Scatters copies of the models over a generated scene, some of whose own surfaces take their materials. */
    public static Scene withModels(Scene generated, List<Scene> models, long seed) {
        SceneRandom random = new SceneRandom(~seed);
        List<Instance> instances = new ArrayList<>(withMaterialsOf(models, generated.instances(), random));
        Bounds room = generated.bounds();
        int copies = (int) random.spread(8, 200);
        float typicalSize = room.diagonal() * random.spread(0.25, 0.7) / (float) Math.pow(copies, 0.4);
        int triangles = 0;
        for (int i = 0; i < copies && instances.size() < MOST_INSTANCES; i++) {
            Scene model = random.oneOf(models);
            Bounds box = model.bounds();
            Vector3f share =
                    new Vector3f(random.between(0.1, 0.9), random.between(0.05, 0.5), random.between(0.1, 0.9));
            Matrix4f place = new Matrix4f()
                    .translation(room.max()
                            .sub(room.min(), new Vector3f())
                            .mul(share)
                            .add(room.min()))
                    .rotateY(random.between(0, 6.3))
                    .scale(typicalSize * random.spread(0.4, 1.6) / box.diagonal())
                    .translate(box.centre().negate());
            int own = model.instances().stream()
                    .mapToInt(part -> part.mesh().triangleCount())
                    .sum();
            if (triangles + own <= MOST_TRIANGLES) {
                triangles += own;
                model.instances().stream()
                        .map(part ->
                                new Instance(part.mesh(), part.material(), place.mul(part.transform(), new Matrix4f())))
                        .forEach(instances::add);
            }
        }
        return new Scene(
                generated.name(),
                instances,
                generated.lighting(),
                generated.camera(),
                generated.path(),
                generated.animation());
    }

    private static List<Instance> withMaterialsOf(List<Scene> models, List<Instance> instances, SceneRandom random) {
        List<Material> textured = models.stream()
                .flatMap(model -> model.instances().stream())
                .map(Instance::material)
                .filter(material -> material.alpha() == Material.Alpha.OPAQUE
                        && !material.maps().isEmpty())
                .distinct()
                .toList();
        double share = textured.isEmpty() ? 0 : random.between(0, 1);
        Map<Material, Material> swaps = new HashMap<>();
        List<Instance> swapped = new ArrayList<>();
        for (Instance instance : instances) {
            Material material = swaps.computeIfAbsent(
                    instance.material(),
                    own -> own.alpha() == Material.Alpha.OPAQUE && random.chance(share) ? random.oneOf(textured) : own);
            swapped.add(new Instance(
                    instance.mesh(), material, instance.transform(), instance.castsShadow(), instance.motion()));
        }
        return swapped;
    }
}
