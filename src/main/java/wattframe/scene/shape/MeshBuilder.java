package wattframe.scene.shape;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Mesh;

/** Collects positions, normals, one set of texture coordinates and triangles into a {@link Mesh}. */
public final class MeshBuilder {
    private record Vertex(Vector3f position, Vector3f normal, float u, float v) {}

    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Integer> indices = new ArrayList<>();

    /** Returns the new vertex's index. The normal need not be of unit length. */
    public int vertex(Vector3fc position, Vector3fc normal, float u, float v) {
        vertices.add(new Vertex(new Vector3f(position), normal.normalize(new Vector3f()), u, v));
        return vertices.size() - 1;
    }

    /**
     * The corners are counter-clockwise from the front. A triangle with two in the same place, as at a pole, is left
     * out.
     */
    public MeshBuilder triangle(int a, int b, int c) {
        if (!coincide(a, b) && !coincide(b, c) && !coincide(c, a)) {
            indices.addAll(List.of(a, b, c));
        }
        return this;
    }

    /** The corners are counter-clockwise from the front. */
    public MeshBuilder quad(int a, int b, int c, int d) {
        return triangle(a, b, c).triangle(a, c, d);
    }

    /** Adds a flat face that shows the whole texture, with its corners counter-clockwise from the bottom left. */
    public MeshBuilder quad(Vector3fc a, Vector3fc b, Vector3fc c, Vector3fc d) {
        Vector3f normal = c.sub(a, new Vector3f()).cross(d.sub(b, new Vector3f()));
        return quad(vertex(a, normal, 0, 1), vertex(b, normal, 1, 1), vertex(c, normal, 1, 0), vertex(d, normal, 0, 0));
    }

    public MeshBuilder add(Mesh mesh) {
        return add(mesh, new Matrix4f());
    }

    /** Appends a transformed copy, which still faces outward if the transform mirrors. */
    public MeshBuilder add(Mesh mesh, Matrix4fc transform) {
        Matrix3f normalTransform = transform.normal(new Matrix3f());
        boolean textured = mesh.uv0().length > 0;
        int first = vertices.size();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            vertex(
                    triple(mesh.positions(), i).mulPosition(transform),
                    triple(mesh.normals(), i).mul(normalTransform),
                    textured ? mesh.uv0()[2 * i] : 0,
                    textured ? mesh.uv0()[2 * i + 1] : 0);
        }
        int second = transform.determinant() < 0 ? 2 : 1;
        int[] corners = mesh.indices();
        for (int i = 0; i < corners.length; i += 3) {
            triangle(first + corners[i], first + corners[i + second], first + corners[i + 3 - second]);
        }
        return this;
    }

    public Mesh build() {
        float[] positions = new float[3 * vertices.size()];
        float[] normals = new float[3 * vertices.size()];
        float[] uv0 = new float[2 * vertices.size()];
        for (int i = 0; i < vertices.size(); i++) {
            Vertex vertex = vertices.get(i);
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * i + axis] = vertex.position().get(axis);
                normals[3 * i + axis] = vertex.normal().get(axis);
            }
            uv0[2 * i] = vertex.u();
            uv0[2 * i + 1] = vertex.v();
        }
        int[] corners = indices.stream().mapToInt(Integer::intValue).toArray();
        return new Mesh(positions, normals, uv0, new float[0], new float[0], corners);
    }

    /** Returns one vertex's x, y, z out of a mesh's packed positions or normals. */
    public static Vector3f triple(float[] packed, int vertex) {
        return new Vector3f(packed[3 * vertex], packed[3 * vertex + 1], packed[3 * vertex + 2]);
    }

    // This tests for a distance of zero, not equality, because -0 and 0 are the same place.
    private boolean coincide(int a, int b) {
        return vertices.get(a).position().distanceSquared(vertices.get(b).position()) == 0;
    }
}
