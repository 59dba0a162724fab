package wattframe.asset.mesh;

import static wattframe.asset.mesh.Normals.faceNormal;
import static wattframe.asset.mesh.Vertices.read;

import org.joml.Vector3f;
import wattframe.scene.Mesh;

/** Finds and mends a disagreement between the order of a mesh's corners and its normals, which leaves it unlit. */
public final class Winding {
    private Winding() {}

    /** Returns the share of the area whose normals point behind it, where the winding says which side is the front. */
    public static double opposedShare(Mesh mesh) {
        Vector3f face = new Vector3f();
        Vector3f normal = new Vector3f();
        double area = 0;
        double opposed = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            faceNormal(mesh, triangle, face);
            float agreement = 0;
            for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                agreement +=
                        read(mesh.normals(), mesh.indices()[corner], normal).dot(face);
            }
            area += face.length();
            opposed += agreement < 0 ? face.length() : 0;
        }
        return area > 0 ? opposed / area : 0;
    }

    /** Turns every normal round, in place. */
    public static void reverseNormals(Mesh mesh) {
        float[] normals = mesh.normals();
        for (int i = 0; i < normals.length; i++) {
            normals[i] = -normals[i];
        }
    }

    /** Reverses every triangle, in place, if the mesh is inside out. A solid would otherwise be taken for a room. */
    public static void turnOutwards(Mesh mesh) {
        int[] indices = mesh.indices();
        Vector3f centre = mesh.bounds().centre();
        Vector3f corner = new Vector3f();
        Vector3f face = new Vector3f();
        double volume = 0;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            volume += mesh.position(indices[3 * triangle], corner).sub(centre).dot(faceNormal(mesh, triangle, face));
        }
        for (int first = 0; volume < 0 && first < indices.length; first += 3) {
            int second = indices[first + 1];
            indices[first + 1] = indices[first + 2];
            indices[first + 2] = second;
        }
    }
}
