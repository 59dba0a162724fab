package wattframe.asset.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import wattframe.asset.mesh.Winding;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;
import wattframe.testing.Scenes;

/** Builds a model from simple shapes, for tests of cameras. */
public final class Blocks {
    private static final Mesh CUBE = Shapes.box(1, 1, 1);
    private static final Mesh INWARD_CUBE = insideOut(CUBE);

    private final List<Instance> instances = new ArrayList<>();
    private Material material = Scenes.WHITE;

    public static Mesh insideOut(Mesh mesh) {
        int[] reversed = IntStream.range(0, mesh.indices().length)
                .map(i -> mesh.indices()[mesh.indices().length - 1 - i])
                .toArray();
        Mesh inward =
                new Mesh(mesh.positions(), mesh.normals().clone(), mesh.uv0(), mesh.uv1(), mesh.colours(), reversed);
        Winding.reverseNormals(inward);
        return inward;
    }

    /** Returns the path's cameras, ten to a second. */
    public static List<Camera> cameras(CameraPath path) {
        return IntStream.rangeClosed(0, 600)
                .mapToObj(tenths -> path.at(tenths / 10.0))
                .toList();
    }

    /** Sets the material of the shapes that follow. */
    public Blocks of(Material next) {
        material = next;
        return this;
    }

    public Blocks add(Mesh mesh, Matrix4fc transform) {
        instances.add(new Instance(mesh, material, transform));
        return this;
    }

    public Blocks add(Mesh mesh, float x, float y, float z) {
        return add(mesh, new Matrix4f().translation(x, y, z));
    }

    public Blocks box(double x0, double x1, double y0, double y1, double z0, double z1) {
        return add(CUBE, spanning(x0, x1, y0, y1, z0, z1));
    }

    /** Adds a box whose faces point inward. */
    public Blocks shell(double x0, double x1, double y0, double y1, double z0, double z1) {
        return add(INWARD_CUBE, spanning(x0, x1, y0, y1, z0, z1));
    }

    /** Adds four solid walls around the given space. */
    public Blocks walls(double x0, double x1, double y0, double y1, double z0, double z1, double thickness) {
        return box(x0 - thickness, x0, y0, y1, z0 - thickness, z1 + thickness)
                .box(x1, x1 + thickness, y0, y1, z0 - thickness, z1 + thickness)
                .box(x0, x1, y0, y1, z0 - thickness, z0)
                .box(x0, x1, y0, y1, z1, z1 + thickness);
    }

    public Blocks transformed(Matrix4fc transform) {
        Blocks moved = new Blocks();
        instances.forEach(instance -> moved.of(instance.material())
                .add(instance.mesh(), transform.mul(instance.transform(), new Matrix4f())));
        return moved;
    }

    public List<Instance> instances() {
        return List.copyOf(instances);
    }

    Obstacles obstacles() {
        return new Obstacles(instances());
    }

    FirstView view(Camera... modelCameras) {
        return new FirstView(instances(), List.of(), null, List.of(modelCameras));
    }

    private static Matrix4f spanning(double x0, double x1, double y0, double y1, double z0, double z1) {
        Vector3f low = new Vector3f().set(x0, y0, z0);
        Vector3f high = new Vector3f().set(x1, y1, z1);
        return new Matrix4f()
                .translation(low.lerp(high, 0.5f, new Vector3f()))
                .scale(high.sub(low).absolute());
    }
}
