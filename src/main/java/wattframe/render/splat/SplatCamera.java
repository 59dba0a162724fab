package wattframe.render.splat;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.gl.Program;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.LensShift;
import wattframe.scene.Camera;

/**
 * A camera in the splats' own axes, in which their harmonics are evaluated.
 *
 * @param near centres at less depth than this are not drawn
 */
record SplatCamera(
        Vector3fc eye,
        Vector3fc right,
        Vector3fc up,
        Vector3fc forward,
        float tanHalfWidth,
        float tanHalfHeight,
        float near) {
    private static final Matrix4dc WORLD = new Matrix4d();

    static SplatCamera of(Camera camera, Size size, Matrix4dc fromWorld, float near) {
        Vector3d forward = camera.forward();
        // Looking straight up or down, +Y cannot say which way is up on the screen.
        boolean vertical = Math.abs(forward.y) > 0.999999;
        Vector3d right = forward.cross(0, vertical ? 0 : 1, vertical ? forward.y : 0, new Vector3d());
        Vector3d up = right.cross(forward, new Vector3d());
        float tanHalfHeight = (float) Math.tan(Math.toRadians(camera.verticalFovDegrees() / 2));
        return new SplatCamera(
                new Vector3f(fromWorld.transformPosition(camera.eye(), new Vector3d())),
                new Vector3f(fromWorld.transformDirection(right).normalize()),
                new Vector3f(fromWorld.transformDirection(up).normalize()),
                new Vector3f(fromWorld.transformDirection(forward).normalize()),
                tanHalfHeight * size.aspect(),
                tanHalfHeight,
                near);
    }

    /** Returns the camera in the world's axes, in which the background is. It faces the picture's middle. */
    static SplatCamera inWorld(FrameInput input, Size size) {
        SplatCamera own = of(input.camera(), size, WORLD, 0);
        Vector3f middle = new Vector3f(own.forward)
                .fma(-input.shift().right() * own.tanHalfWidth, own.right)
                .fma(-input.shift().up() * own.tanHalfHeight, own.up);
        return new SplatCamera(own.eye, own.right, own.up, middle, own.tanHalfWidth, own.tanHalfHeight, 0);
    }

    /** Shears the axes, which adds the same slope to every point and leaves its depth as it is. */
    SplatCamera shifted(LensShift shift) {
        return new SplatCamera(
                eye,
                new Vector3f(right).fma(shift.right() * tanHalfWidth, forward),
                new Vector3f(up).fma(shift.up() * tanHalfHeight, forward),
                forward,
                tanHalfWidth,
                tanHalfHeight,
                near);
    }

    /** Returns a point's place to the right of the eye, above it, and ahead of it. */
    Vector3f toView(float x, float y, float z, Vector3f into) {
        float dx = x - eye.x();
        float dy = y - eye.y();
        float dz = z - eye.z();
        return into.set(right.dot(dx, dy, dz), up.dot(dx, dy, dz), forward.dot(dx, dy, dz));
    }

    /** Sets the uniforms of {@code splat/camera.glsl}. */
    void setOn(Program program) {
        program.set("eye", eye, near);
        program.set("right", right, tanHalfWidth);
        program.set("up", up, tanHalfHeight);
        program.set("forward", forward);
    }
}
