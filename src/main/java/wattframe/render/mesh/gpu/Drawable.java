package wattframe.render.mesh.gpu;

import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import wattframe.gl.Geometry;
import wattframe.gl.Gl;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;

/**
 * What one draw call can show: a mesh in one place, or a small mesh in several places near each other.
 *
 * @param batch the rank of its shader variant: cheap ones first, so that they hide the costly ones' fragments
 * @param modelFromWorld of the first place
 * @param isClustered then it has one place; otherwise it is culled and drawn as one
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
        boolean isClustered,
        BitSet sunlit)
        implements AutoCloseable {
    static Drawable of(Gl gl, List<Instance> copies, GpuMesh mesh, GpuMaterial material, int batch) {
        Instance first = copies.get(0);
        List<Matrix4fc> instanceTransforms =
                copies.stream().map(Instance::transform).toList();
        Bounds bounds =
                copies.stream().map(Instance::bounds).reduce(Bounds::union).orElseThrow();
        return new Drawable(
                new Geometry(gl, mesh.buffers, instanceTransforms),
                mesh,
                material,
                batch,
                instanceTransforms,
                first.transform().invert(new Matrix4f()),
                first.isMirrored(),
                first.castsShadow() && !material.isBlended(),
                bounds,
                mesh.clusters.list().size() > 1,
                new BitSet());
    }

    public List<Clusters.Cluster> clusters() {
        return mesh.clusters.list();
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
