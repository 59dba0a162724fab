package wattframe.scene;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.animation.Pose;

/**
 * A mesh placed in the world, as it is at time zero. A transform may mirror. Blended surfaces never cast a shadow.
 *
 * @param motion how it follows the scene's animation; null if it stands still
 */
public record Instance(
        Mesh mesh,
        Material material,
        Matrix4fc transform,
        boolean castsShadow,
        @Nullable Motion motion) {
    public Instance(Mesh mesh, Material material, Matrix4fc transform, boolean castsShadow) {
        this(mesh, material, transform, castsShadow, null);
    }

    public Instance(Mesh mesh, Material material, Matrix4fc transform) {
        this(mesh, material, transform, true);
    }

    public Bounds bounds() {
        return mesh.bounds().transformed(transform);
    }

    public boolean isMirrored() {
        return transform.determinant3x3() < 0;
    }

    /** Returns the mesh that is drawn, which the GPU poses if it moves. */
    public Mesh unposedMesh() {
        return motion == null ? mesh : motion.mesh();
    }

    public boolean blocksLight() {
        return castsShadow && !material.isBlended();
    }

    /** There must be at least one. */
    public static Bounds boundsOf(List<Instance> instances) {
        return instances.stream().map(Instance::bounds).reduce(Bounds::union).orElseThrow();
    }

    /** Returns an instance that stands still, as this one does in a pose. */
    public Instance posed(Pose pose) {
        if (motion == null) {
            return this;
        }
        Motion.Posed posed = motion.in(pose);
        return new Instance(posed.mesh(), material, new Matrix4f(posed.transform()), castsShadow);
    }
}
