package wattframe.scene;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.image.HdrImage;
import wattframe.scene.animation.Animation;
import wattframe.scene.splat.SplatCloud;

/**
 * Everything that a frame is drawn from, with the camera to start at and a path to fly.
 *
 * @param splats null in a scene of meshes; a scene of splats has no instances
 */
public record Scene(
        String name,
        List<Instance> instances,
        Lighting lighting,
        Camera camera,
        CameraPath path,
        Animation animation,
        @Nullable SplatCloud splats) {

    public Scene {
        instances = List.copyOf(instances);
    }

    public Scene(
            String name,
            List<Instance> instances,
            Lighting lighting,
            Camera camera,
            CameraPath path,
            Animation animation) {
        this(name, instances, lighting, camera, path, animation, null);
    }

    public Scene(String name, SplatCloud splats, Lighting lighting, Camera camera, CameraPath path) {
        this(name, List.of(), lighting, camera, path, Animation.NONE, splats);
    }

    public Scene(String name, List<Instance> instances, Lighting lighting, Camera camera, CameraPath path) {
        this(name, instances, lighting, camera, path, Animation.NONE);
    }

    /** Returns nothing on black, which is what idle power is measured with. */
    public static Scene empty() {
        Camera camera = new Camera(new Vector3d(0, 0, 1), new Vector3d(), 60);
        Environment black = new Environment(HdrImage.uniform(0), 1, false, null);
        return new Scene(
                "empty",
                List.of(),
                new Lighting(null, black, List.of(), 1, ToneMap.NEUTRAL),
                camera,
                CameraPath.still(camera));
    }

    /** Walks every instance at time zero, and returns a unit box if there is none. */
    public Bounds bounds() {
        if (splats != null) {
            return splats.bounds();
        }
        return instances.stream()
                .map(Instance::bounds)
                .reduce(Bounds::union)
                .orElse(new Bounds(new Vector3f(-0.5f), new Vector3f(0.5f)));
    }

    public boolean moves() {
        return instances.stream().anyMatch(instance -> instance.motion() != null);
    }

    public long triangleCount() {
        return instances.stream()
                .mapToLong(instance -> instance.mesh().triangleCount())
                .sum();
    }

    public Scene withBounce(ProbeGrid bounce) {
        return new Scene(name, instances, lighting.withBounce(bounce), camera, path, animation, splats);
    }

    public Scene withSplats(SplatCloud other) {
        return new Scene(name, other, lighting, camera, path);
    }

    /** The start camera becomes the path's first. */
    public Scene withPath(CameraPath other) {
        return new Scene(name, instances, lighting, other.at(0), other, animation, splats);
    }
}
