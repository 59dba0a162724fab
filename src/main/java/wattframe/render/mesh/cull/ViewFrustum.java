package wattframe.render.mesh.cull;

import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.render.LensShift;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;

/** A camera's matrices. Its clip planes follow the scene's bounds, so a model may be in any unit. */
public final class ViewFrustum {
    // With 24 bits of depth, a wider range would let distant surfaces fight.
    private static final float NEAR_OVER_FAR = 1f / 2500;

    public final Vector3f eye = new Vector3f();
    public final Vector3f forward = new Vector3f();
    public final Vector3f right = new Vector3f();
    public final Vector3f up = new Vector3f();
    /** This matrix takes positions relative to the eye. */
    public final Matrix4f clipFromPosition = new Matrix4f();

    public final Matrix4f clipFromWorld = new Matrix4f();
    final FrustumIntersection frustum = new FrustumIntersection();
    public float tanHalfWidth;
    public float tanHalfHeight;
    public float near;
    public float far;
    private LensShift shift = LensShift.NONE;
    private final Vector3f scratch = new Vector3f();

    public void aim(Camera camera, float aspect, LensShift lensShift, Bounds scene) {
        forward.set(camera.forward());
        // Looking straight up or down, +Y cannot say which way is up on the screen.
        boolean vertical = Math.abs(forward.y) > 0.999999f;
        up.set(0, vertical ? 0 : 1, vertical ? forward.y : 0);
        aim(eye.set(camera.eye()), forward, up, camera.verticalFovDegrees(), aspect, lensShift, scene);
    }

    public void aim(
            Vector3fc from,
            Vector3fc toward,
            Vector3fc upHint,
            double fovDegrees,
            float aspect,
            LensShift lensShift,
            Bounds scene) {
        shift = lensShift;
        eye.set(from);
        forward.set(toward);
        forward.cross(upHint, right).normalize();
        right.cross(forward, up);
        float fov = (float) Math.toRadians(fovDegrees);
        tanHalfHeight = (float) Math.tan(fov / 2);
        tanHalfWidth = tanHalfHeight * aspect;

        far = Float.MIN_NORMAL;
        for (int corner = 0; corner < 8; corner++) {
            far = Math.max(far, 1.01f * scene.corner(corner, scratch).distance(eye));
        }
        near = Math.max(NEAR_OVER_FAR * far, 0.9f * scene.distanceTo(eye) / longestRay());
        clipFromPosition
                .setPerspective(fov, aspect, near, far)
                .lookAlong(forward, up)
                .translateLocal(shift.right(), shift.up(), 0);
        clipFromPosition.translate(-eye.x, -eye.y, -eye.z, clipFromWorld);
        frustum.set(clipFromWorld);
    }

    /** Returns the distance to the farthest corner at a depth of one. */
    float longestRay() {
        return Vector3f.length(
                (1 + Math.abs(shift.right())) * tanHalfWidth, (1 + Math.abs(shift.up())) * tanHalfHeight, 1);
    }

    /** Returns the ray through a point in normalised device coordinates, scaled to a depth of one. */
    public Vector3f rayThrough(float x, float y, Vector3f into) {
        return into.set(forward)
                .fma((x - shift.right()) * tanHalfWidth, right)
                .fma((y - shift.up()) * tanHalfHeight, up);
    }

    /** Tells whether any of a ball may be in view. */
    public boolean mayShow(Vector3fc centre, float radius) {
        return frustum.testSphere(centre, radius);
    }

    /**
     * Returns the world-space corner whose index has bit 0, 1 or 2 set if it is on the right, on top or at {@code
     * depth}.
     */
    public Vector3f corner(int index, float depth, Vector3f into) {
        float distance = (index & 4) == 0 ? near : depth;
        return rayThrough((index & 1) == 0 ? -1 : 1, (index & 2) == 0 ? -1 : 1, into)
                .mul(distance)
                .add(eye);
    }
}
