package wattframe.asset;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.scene.TextureMap;
import wattframe.scene.splat.SplatCloud;

/**
 * What a loaded scene holds.
 *
 * @param triangles as drawn, so a mesh counts once for each of its instances
 * @param points those of a plain point cloud, which are not counted as splats
 * @param textures those that were decoded and are used
 * @param bounds in the model's own coordinates, as cameras and paths are
 * @param worldBounds after scale, up axis and recentring
 */
public record Inventory(
        int format,
        String scene,
        long triangles,
        int objects,
        long meshes,
        long materials,
        long textures,
        int lights,
        int animations,
        int splats,
        int points,
        Box bounds,
        Box worldBounds,
        List<Warning> warnings) {
    /** Two corners, each as x, y, z. */
    public record Box(List<Double> min, List<Double> max) {
        static Box of(Vector3dc min, Vector3dc max) {
            return new Box(list(min), list(max));
        }

        // Adding zero turns -0 into 0.
        private static List<Double> list(Vector3dc corner) {
            return List.of(corner.x() + 0.0, corner.y() + 0.0, corner.z() + 0.0);
        }
    }

    public static Inventory of(LoadedScene loaded) {
        Scene scene = loaded.scene();
        List<Instance> instances = scene.instances();
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        instances.forEach(
                instance -> enclose(instance.mesh().positions(), new Matrix4d(instance.transform()), min, max));
        SplatCloud cloud = scene.splats();
        int splats = cloud == null ? 0 : cloud.splats().count();
        if (cloud != null) {
            enclose(cloud.splats().positions(), cloud.toWorld(), min, max);
        }
        Box world = Box.of(min, max);
        loaded.modelToWorld().invert(new Matrix4d()).transformAab(min, max, min, max);
        // Two materials may be equal and still be two in the file.
        Set<Material> materials = Collections.newSetFromMap(new IdentityHashMap<>());
        instances.forEach(instance -> materials.add(instance.material()));
        return new Inventory(
                1,
                scene.name(),
                scene.triangleCount(),
                instances.size(),
                instances.stream().map(Instance::mesh).distinct().count(),
                materials.size(),
                materials.stream()
                        .flatMap(material -> material.maps().values().stream())
                        .map(TextureMap::image)
                        .distinct()
                        .count(),
                scene.lighting().lights().size(),
                loaded.animations().size(),
                loaded.pointCloud() ? 0 : splats,
                loaded.pointCloud() ? splats : 0,
                Box.of(min, max),
                world,
                loaded.warnings());
    }

    // The bounds are taken vertex by vertex, because the box around a rotated box is too large.
    private static void enclose(float[] positions, Matrix4dc transform, Vector3d min, Vector3d max) {
        Vector3d point = new Vector3d();
        for (int i = 0; i < positions.length; i += 3) {
            transform.transformPosition(positions[i], positions[i + 1], positions[i + 2], point);
            min.min(point);
            max.max(point);
        }
    }
}
