package wattframe.scene;

import org.joml.Vector3f;

/**
 * Indexed triangles, counter-clockwise from the front. There are no tangents: the renderer derives them from the
 * texture coordinates, which makes mirrored instances and transformed textures right by construction.
 *
 * @param positions x, y, z for each vertex
 * @param normals a unit x, y, z for each vertex
 * @param uv0 u, v for each vertex, with v = 0 at the image's top row as in glTF; empty if there are none
 * @param uv1 a second set, or empty
 * @param colours linear r, g, b, a for each vertex, or empty
 */
public record Mesh(
        float[] positions,
        float[] normals,
        float[] uv0,
        float[] uv1,
        float[] colours,
        int[] indices,
        Deformation deformation,
        Bounds bounds) {
    public Mesh(
            float[] positions,
            float[] normals,
            float[] uv0,
            float[] uv1,
            float[] colours,
            int[] indices,
            Deformation deformation) {
        this(positions, normals, uv0, uv1, colours, indices, deformation, Bounds.around(positions));
    }

    public Mesh(float[] positions, float[] normals, float[] uv0, float[] uv1, float[] colours, int[] indices) {
        this(positions, normals, uv0, uv1, colours, indices, Deformation.NONE);
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public Vector3f position(int vertex, Vector3f into) {
        return into.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }
}
