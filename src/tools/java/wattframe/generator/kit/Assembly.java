package wattframe.generator.kit;

import static wattframe.generator.kit.Place.degrees;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Motion;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Track;
import wattframe.scene.shape.MeshBuilder;

/** Placed meshes that move as one. Adding an assembly to another several times shares its meshes. */
public final class Assembly {
    private final List<Instance> instances = new ArrayList<>();

    private final List<Mover> movers = new ArrayList<>();

    /** A node that stands at a pivot, and the track of one of its properties there. */
    public record Mover(Matrix4fc pivot, Channel.Property property, Track track) {}

    public Assembly add(Mesh mesh, Material material) {
        return add(mesh, material, new Matrix4f());
    }

    public Assembly add(Mesh mesh, Material material, Matrix4fc place) {
        instances.add(new Instance(mesh, material, new Matrix4f(place)));
        return this;
    }

    public Assembly add(Assembly part, Matrix4fc place) {
        for (Instance instance : part.instances) {
            add(instance.mesh(), instance.material(), place.mul(instance.transform(), new Matrix4f()));
        }
        return this;
    }

    public Assembly add(Assembly part) {
        return add(part, new Matrix4f());
    }

    /** Only the outermost assembly keeps motion, so this is called on that. The part is placed at the pivot. */
    public Assembly addMoving(Assembly part, Mover mover) {
        for (Instance instance : part.instances) {
            instances.add(new Instance(
                    instance.mesh(),
                    instance.material(),
                    mover.pivot().mul(instance.transform(), new Matrix4f()),
                    true,
                    Motion.rigid(instance.mesh(), movers.size(), new Matrix4d(instance.transform()))));
        }
        movers.add(mover);
        return this;
    }

    /** An instance's motion names one of these by its place in the list. */
    public List<Mover> movers() {
        return List.copyOf(movers);
    }

    /** Copies spaced evenly about Y. */
    public Assembly ring(int count, Mesh mesh, Material material, Matrix4fc first) {
        for (int i = 0; i < count; i++) {
            add(
                    mesh,
                    material,
                    new Matrix4f().rotationY(degrees(360.0 * i / count)).mul(first));
        }
        return this;
    }

    /** The same shape as one mesh for each material, and so in fewer draws. */
    public Assembly merged() {
        Map<Material, MeshBuilder> meshes = new LinkedHashMap<>();
        for (Instance instance : instances) {
            meshes.computeIfAbsent(instance.material(), material -> new MeshBuilder())
                    .add(instance.mesh(), instance.transform());
        }
        Assembly merged = new Assembly();
        meshes.forEach((material, mesh) -> merged.add(mesh.build(), material));
        return merged;
    }

    public List<Instance> instances() {
        return List.copyOf(instances);
    }
}
