package wattframe.scene.shape;

import java.util.List;
import java.util.function.IntFunction;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import wattframe.scene.Mesh;

/** Surfaces traced by a moving {@link Profile}. From 0 to 1, u follows the motion and v runs back along the profile. */
public final class Sweep {
    private Sweep() {}

    /** Returns a full turn about Y; the profile's x is the radius. */
    public static Mesh lathe(Profile profile, int segments) {
        // The last ring repeats the first exactly, so the seam has no crack.
        return along(
                profile,
                segments,
                ring -> new Matrix4f().rotationY((float) (2 * Math.PI * (ring % segments) / segments)));
    }

    /** Returns a straight moulding centred on Z, open at its ends. */
    public static Mesh straight(Profile profile, float length, int segments) {
        return along(
                profile, segments, ring -> new Matrix4f().translation(0, 0, length * (0.5f - (float) ring / segments)));
    }

    /**
     * Sweeps along any path: {@code placement} puts the profile at each ring from 0 to {@code segments}, heading along
     * its -Z.
     */
    public static Mesh along(Profile profile, int segments, IntFunction<Matrix4fc> placement) {
        List<Profile.Knot> knots = profile.knots();
        float length = knots.get(knots.size() - 1).distanceAlong();
        MeshBuilder mesh = new MeshBuilder();
        for (int ring = 0; ring <= segments; ring++) {
            Matrix4fc place = placement.apply(ring);
            for (Profile.Knot knot : knots) {
                int vertex = mesh.vertex(
                        new Vector3f(knot.position(), 0).mulPosition(place),
                        new Vector3f(knot.normal(), 0).mulDirection(place),
                        (float) ring / segments,
                        1 - knot.distanceAlong() / length);
                if (ring > 0 && vertex % knots.size() > 0) {
                    int behind = vertex - knots.size();
                    mesh.quad(behind - 1, vertex - 1, vertex, behind);
                }
            }
        }
        return mesh.build();
    }
}
