package wattframe.scene;

import java.util.List;

/**
 * What lets a mesh change shape.
 *
 * @param joints four for each vertex, as places in the list of its {@link Motion}; empty without a skin
 * @param weights the four joints' shares, which add up to one
 */
public record Deformation(float[] joints, float[] weights, List<Target> targets) {
    public static final int JOINTS_PER_VERTEX = 4;
    public static final Deformation NONE = new Deformation(new float[0], new float[0], List.of());

    /**
     * A morph target, as differences from the mesh.
     *
     * @param normals empty if they do not change
     * @param bounds around the differences of position
     * @param restWeight applies while no channel drives it
     */
    public record Target(float[] positions, float[] normals, Bounds bounds, float restWeight) {
        public Target(float[] positions, float[] normals, float restWeight) {
            this(positions, normals, Bounds.around(positions), restWeight);
        }
    }

    public boolean isSkinned() {
        return joints.length > 0;
    }

    public boolean isRigid() {
        return !isSkinned() && targets.isEmpty();
    }
}
