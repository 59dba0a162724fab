package wattframe.asset.mesh;

import static wattframe.asset.mesh.Vertices.read;
import static wattframe.asset.mesh.Vertices.write;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import wattframe.scene.Mesh;

/** Gives every vertex a unit normal, since one NaN pixel would poison the error that the governor reads. */
public final class Normals {
    private Normals() {}

    /** Gives each triangle its own corners and a flat normal, as glTF prescribes for a mesh without normals. */
    public static Mesh flat(Mesh mesh) {
        int[] corners = mesh.indices();
        Mesh flat = Vertices.gather(
                new Mesh(
                        mesh.positions(),
                        new float[mesh.positions().length],
                        mesh.uv0(),
                        mesh.uv1(),
                        mesh.colours(),
                        corners,
                        mesh.deformation()),
                corners,
                IntStream.range(0, corners.length).toArray());
        repair(flat);
        return flat;
    }

    /** Normalises in place. A normal with no direction takes that of a triangle that uses it; these are counted. */
    public static int repair(Mesh mesh) {
        float[] normals = mesh.normals();
        BitSet broken = new BitSet();
        Vector3f normal = new Vector3f();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            if (!toUnit(read(normals, vertex, normal))) {
                broken.set(vertex);
                normal.set(0, 1, 0);
            }
            write(normals, vertex, normal);
        }
        int[] indices = mesh.indices();
        BitSet repaired = new BitSet();
        for (int corner = 0; corner < indices.length; corner++) {
            if (broken.get(indices[corner]) && toUnit(faceNormal(mesh, corner / 3, normal))) {
                write(normals, indices[corner], normal);
                repaired.set(indices[corner]);
            }
        }
        return repaired.cardinality();
    }

    /** Its length is twice the triangle's area. */
    static Vector3f faceNormal(Mesh mesh, int triangle, Vector3f into) {
        Vector3f a = read(mesh.positions(), mesh.indices()[3 * triangle], new Vector3f());
        Vector3f b = read(mesh.positions(), mesh.indices()[3 * triangle + 1], new Vector3f());
        Vector3f c = read(mesh.positions(), mesh.indices()[3 * triangle + 2], new Vector3f());
        return b.sub(a).cross(c.sub(a), into);
    }

    private static boolean toUnit(Vector3f vector) {
        return vector.normalize().isFinite() && vector.lengthSquared() > 0;
    }
}
