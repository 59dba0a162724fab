package wattframe.generator.kit;

import static wattframe.generator.kit.Place.degrees;
import static wattframe.scene.shape.MeshBuilder.triple;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import wattframe.scene.Mesh;
import wattframe.scene.shape.MeshBuilder;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Sweep;

/** Meshes beyond the elementary shapes. */
public final class Surfaces {
    private static final double TANGENT_STEP = 1e-2;

    private Surfaces() {}

    /** A surface over the unit square. Seen from its front, u runs right and v up. */
    public interface Patch {
        Vector3f position(double u, double v);
    }

    /** Shows the whole texture, upright. */
    public static Mesh grid(int columns, int rows, Patch patch) {
        MeshBuilder mesh = new MeshBuilder();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                double u = (double) column / columns;
                double v = (double) row / rows;
                Vector3f right = patch.position(u + TANGENT_STEP, v).sub(patch.position(u - TANGENT_STEP, v));
                Vector3f up = patch.position(u, v + TANGENT_STEP).sub(patch.position(u, v - TANGENT_STEP));
                int vertex = mesh.vertex(patch.position(u, v), right.cross(up), (float) u, (float) (1 - v));
                if (row > 0 && column > 0) {
                    int below = vertex - columns - 1;
                    mesh.quad(below - 1, below, vertex, vertex - 1);
                }
            }
        }
        return mesh.build();
    }

    /** Like a lathe, but with flat sides, one of them facing +Z; the profile's x is their distance from the axis. */
    public static Mesh prism(Profile profile, int sides) {
        float halfSide = degrees(180.0 / sides);
        float slope = (float) Math.tan(halfSide);
        // Shearing the ends of a straight moulding mitres it.
        Mesh side = Sweep.along(profile, 1, end -> new Matrix4f().m02(end == 0 ? slope : -slope));
        MeshBuilder mesh = new MeshBuilder();
        Mesh straight = Sweep.straight(profile, 1, 1);
        Mesh mitred =
                new Mesh(side.positions(), straight.normals(), side.uv0(), side.uv1(), side.colours(), side.indices());
        for (int i = 0; i < sides; i++) {
            mesh.add(mitred, new Matrix4f().rotationY(2 * halfSide * i - degrees(90)));
        }
        return mesh.build();
    }

    /** The same mesh with texture coordinates taken from its positions. */
    public static Mesh mapped(Mesh mesh, Function<Vector3f, Vector2f> projection) {
        float[] uv = new float[2 * mesh.vertexCount()];
        for (int i = 0; i < mesh.vertexCount(); i++) {
            Vector2f projected = projection.apply(triple(mesh.positions(), i));
            uv[2 * i] = projected.x;
            uv[2 * i + 1] = projected.y;
        }
        return new Mesh(mesh.positions(), mesh.normals(), uv, mesh.uv1(), mesh.colours(), mesh.indices());
    }

    /** The same mesh with normals taken from its positions, so that it is lit as the shape it stands for. */
    public static Mesh shadedAs(Mesh mesh, UnaryOperator<Vector3f> normal) {
        float[] normals = new float[3 * mesh.vertexCount()];
        for (int i = 0; i < mesh.vertexCount(); i++) {
            Vector3f unit = normal.apply(triple(mesh.positions(), i)).normalize();
            System.arraycopy(new float[] {unit.x, unit.y, unit.z}, 0, normals, 3 * i, 3);
        }
        return new Mesh(mesh.positions(), normals, mesh.uv0(), mesh.uv1(), mesh.colours(), mesh.indices());
    }

    /** The same mesh with linear vertex colours taken from its positions. Merging drops them, so tint last. */
    public static Mesh tinted(Mesh mesh, UnaryOperator<Vector3f> colour) {
        float[] colours = new float[4 * mesh.vertexCount()];
        for (int i = 0; i < mesh.vertexCount(); i++) {
            Vector3f tint = colour.apply(triple(mesh.positions(), i));
            System.arraycopy(new float[] {tint.x, tint.y, tint.z, 1}, 0, colours, 4 * i, 4);
        }
        return new Mesh(mesh.positions(), mesh.normals(), mesh.uv0(), mesh.uv1(), colours, mesh.indices());
    }

    /** Visible from behind too. Unlike a double-sided material, this does not flip the normals there. */
    public static Mesh twoFaced(Mesh mesh) {
        int count = mesh.indices().length;
        int[] indices = Arrays.copyOf(mesh.indices(), 2 * count);
        for (int i = 0; i < count; i++) {
            indices[count + i] = indices[count - 1 - i];
        }
        return new Mesh(mesh.positions(), mesh.normals(), mesh.uv0(), mesh.uv1(), mesh.colours(), indices);
    }
}
