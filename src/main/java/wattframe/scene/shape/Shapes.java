package wattframe.scene.shape;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.scene.Mesh;

/** The elementary shapes, centred on the origin. {@code segments} counts the steps of one turn about Y. */
public final class Shapes {
    private static final float QUARTER_TURN = (float) (Math.PI / 2);

    private Shapes() {}

    /** The quad lies in the XY plane, facing +Z. */
    public static Mesh quad(float width, float height) {
        float x = width / 2;
        float y = height / 2;
        return new MeshBuilder()
                .quad(new Vector3f(-x, -y, 0), new Vector3f(x, -y, 0), new Vector3f(x, y, 0), new Vector3f(-x, y, 0))
                .build();
    }

    /** Each face shows the whole texture. */
    public static Mesh box(float width, float height, float depth) {
        Matrix4f size = new Matrix4f().scaling(width, height, depth);
        Mesh face = quad(1, 1);
        MeshBuilder box = new MeshBuilder();
        for (int side = 0; side < 4; side++) {
            box.add(face, new Matrix4f(size).rotateY(side * QUARTER_TURN).translate(0, 0, 0.5f));
        }
        box.add(face, new Matrix4f(size).rotateX(-QUARTER_TURN).translate(0, 0, 0.5f));
        box.add(face, new Matrix4f(size).rotateX(QUARTER_TURN).translate(0, 0, 0.5f));
        return box.build();
    }

    public static Mesh sphere(float radius, int segments) {
        return Sweep.lathe(Profile.from(0, -radius).around(0, 0, 180, Math.max(4, segments / 2)), segments);
    }

    /** The cylinder lies along Y, with both ends capped. */
    public static Mesh cylinder(float radius, float height, int segments) {
        float top = height / 2;
        return Sweep.lathe(
                Profile.from(0, -top).to(radius, -top).to(radius, top).to(0, top), segments);
    }

    /** Returns a tube of radius {@code minor} around a circle of radius {@code major} in the XZ plane. */
    public static Mesh torus(float major, float minor, int segments) {
        return Sweep.lathe(Profile.from(major - minor, 0).around(major, 0, 360, Math.max(8, segments / 2)), segments);
    }
}
