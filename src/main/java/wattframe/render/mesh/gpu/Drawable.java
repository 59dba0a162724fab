package wattframe.render.mesh.gpu;

import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Geometry;
import wattframe.gl.Gl;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.Motion;

/**
 * What one draw call can show: a mesh in one place, or a small mesh in several places near each other.
 *
 * @param batch the rank of its shader variant: cheap ones first, so that they hide the costly ones' fragments
 * @param modelFromWorld of the first place
 * @param bounds for one that moves, around all its poses; a {@link ScenePose} has the box of the moment
 * @param scale the most that any place enlarges the mesh
 * @param sunlit the clusters that the sun may reach; the others would add nothing to a shadow map
 */
public record Drawable(
        Geometry geometry,
        GpuMesh mesh,
        GpuMaterial material,
        int batch,
        List<Matrix4fc> instanceTransforms,
        Matrix4fc modelFromWorld,
        boolean mirrored,
        boolean castsShadow,
        Bounds bounds,
        float scale,
        BitSet sunlit,
        @Nullable Motion motion)
        implements AutoCloseable {
    static Drawable of(Gl gl, List<Instance> copies, GpuMesh mesh, GpuMaterial material, int batch) {
        Instance first = copies.get(0);
        List<Matrix4fc> instanceTransforms =
                copies.stream().map(Instance::transform).toList();
        Bounds bounds = Instance.boundsOf(copies);
        return new Drawable(
                new Geometry(gl, mesh.buffers, instanceTransforms),
                mesh,
                material,
                batch,
                instanceTransforms,
                first.transform().invert(new Matrix4f()),
                first.isMirrored(),
                first.blocksLight(),
                bounds,
                (float) instanceTransforms.stream()
                        .map(place -> place.getScale(new Vector3f()))
                        .mapToDouble(axes -> axes.get(axes.maxComponent()))
                        .max()
                        .orElseThrow(),
                new BitSet(),
                null);
    }

    static Drawable moving(Gl gl, Instance instance, MotionRange range, GpuMesh mesh, GpuMaterial material, int batch) {
        List<Matrix4fc> unused = List.of(new Matrix4f());
        return new Drawable(
                new Geometry(gl, mesh.buffers, unused),
                mesh,
                material,
                batch,
                unused,
                unused.get(0),
                range.mirrored(),
                instance.blocksLight(),
                range.bounds(),
                range.scale(),
                new BitSet(),
                instance.motion());
    }

    public boolean moves() {
        return motion != null;
    }

    public List<Clusters.Cluster> clusters() {
        return mesh.tree.clusters();
    }

    public List<DetailTree.Part> parts() {
        return mesh.tree.parts();
    }

    /** Tells whether each of its parts is all of it, in a single cluster. */
    public boolean isCulledAsOne() {
        return isInstanced() || moves() || material.isBlended() || clusters().size() == 1;
    }

    public boolean isInstanced() {
        return instanceTransforms.size() > 1;
    }

    public Matrix4fc worldFromModel() {
        return instanceTransforms.get(0);
    }

    public int vertices() {
        return instanceTransforms.size() * mesh.source.indices().length;
    }

    @Override
    public void close() {
        geometry.close();
    }
}
