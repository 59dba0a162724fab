package wattframe.asset.mesh;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Deformation;
import wattframe.scene.Mesh;

/** Access to a mesh's packed attributes. */
final class Vertices {
    private Vertices() {}

    /** Returns a mesh whose vertex {@code i} is vertex {@code sources[i]} of the given one. */
    static Mesh gather(Mesh mesh, int[] sources, int[] indices) {
        return new Mesh(
                gather(mesh.positions(), 3, sources),
                gather(mesh.normals(), 3, sources),
                gather(mesh.uv0(), 2, sources),
                gather(mesh.uv1(), 2, sources),
                gather(mesh.colours(), 4, sources),
                indices,
                gather(mesh.deformation(), sources));
    }

    private static Deformation gather(Deformation deformation, int[] sources) {
        return deformation.isRigid()
                ? deformation
                : new Deformation(
                        gather(deformation.joints(), Deformation.JOINTS_PER_VERTEX, sources),
                        gather(deformation.weights(), Deformation.JOINTS_PER_VERTEX, sources),
                        deformation.targets().stream()
                                .map(target -> new Deformation.Target(
                                        gather(target.positions(), 3, sources),
                                        gather(target.normals(), 3, sources),
                                        target.restWeight()))
                                .toList());
    }

    private static float[] gather(float[] attribute, int width, int[] sources) {
        if (attribute.length == 0) {
            return attribute;
        }
        float[] gathered = new float[width * sources.length];
        for (int i = 0; i < sources.length; i++) {
            System.arraycopy(attribute, width * sources[i], gathered, width * i, width);
        }
        return gathered;
    }

    static Vector3f read(float[] triples, int index, Vector3f into) {
        return into.set(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
    }

    static void write(float[] triples, int index, Vector3fc value) {
        triples[3 * index] = value.x();
        triples[3 * index + 1] = value.y();
        triples[3 * index + 2] = value.z();
    }
}
