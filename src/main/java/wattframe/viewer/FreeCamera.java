package wattframe.viewer;

import static org.joml.Math.clamp;
import static org.joml.Math.safeAsin;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;

/** A camera that flies, or orbits the point that it looks at. Its speed follows the scene's size. */
final class FreeCamera {
    private static final double SCENE_CROSSINGS_PER_SECOND = 0.08;
    private static final double RADIANS_PER_WINDOW_HEIGHT = 2.5;
    private static final double MAX_PITCH = Math.toRadians(89);
    private static final double WHEEL_STEP = 1.25;
    private static final double WHEEL_RANGE = 1000;

    private final Bounds scene;
    private Camera camera;
    private boolean orbits;
    private double pace = 1;

    FreeCamera(Camera start, Bounds scene) {
        camera = start;
        this.scene = scene;
    }

    /** The camera equals the one before until it is moved. */
    Camera camera() {
        return camera;
    }

    void jumpTo(Camera other) {
        camera = other;
    }

    boolean orbits() {
        return orbits;
    }

    /** Returns the speed as a multiple of the usual one. */
    double pace() {
        return pace;
    }

    /** An orbit is about the point ahead that is nearest to the scene's middle. */
    void toggleOrbit() {
        orbits = !orbits;
        double ahead = new Vector3d(scene.centre()).sub(camera.eye()).dot(camera.forward());
        place(camera.eye(), camera.forward(), Math.max(ahead, 0.05 * scene.diagonal()));
    }

    /** Backs away, looking the same way, until the whole scene is in the picture. */
    void frame(double aspect) {
        double halfAngle = Math.atan(Math.min(1, aspect) * tangent());
        double distance = 0.5 * scene.diagonal() / Math.sin(halfAngle);
        place(new Vector3d(scene.centre()).fma(-distance, camera.forward()), camera.forward(), distance);
    }

    /** Each distance is in seconds of travel. Up is the world's. */
    void move(double right, double up, double forward) {
        double speed = pace * SCENE_CROSSINGS_PER_SECOND * scene.diagonal();
        shift(camera.forward().mul(forward).fma(right, right()).add(0, up, 0).mul(speed));
    }

    /** Both amounts are in heights of the window. */
    void turn(double right, double down) {
        Vector3d old = camera.forward();
        double yaw = yaw() + RADIANS_PER_WINDOW_HEIGHT * right;
        double pitch = clamp(-MAX_PITCH, MAX_PITCH, safeAsin(old.y) - RADIANS_PER_WINDOW_HEIGHT * down);
        Vector3d forward =
                new Vector3d(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
        place(orbits ? new Vector3d(camera.target()).fma(-distance(), forward) : camera.eye(), forward, distance());
    }

    /** Slides so that the point looked at follows the pointer. Both are in heights of the window. */
    void pan(double right, double down) {
        Vector3d up = right().cross(camera.forward());
        shift(up.mul(down).fma(-right, right()).mul(2 * distance() * tangent()));
    }

    /** Draws nearer in an orbit, and changes the speed in flight. */
    void wheel(double notches) {
        double factor = Math.pow(WHEEL_STEP, notches);
        if (orbits) {
            double distance = clamp(scene.diagonal() / WHEEL_RANGE, scene.diagonal() * 10, distance() / factor);
            place(new Vector3d(camera.target()).fma(-distance, camera.forward()), camera.forward(), distance);
        } else {
            pace = clamp(1 / WHEEL_RANGE, WHEEL_RANGE, pace * factor);
        }
    }

    private void shift(Vector3dc offset) {
        camera = camera.transformed(new Matrix4d().translation(offset));
    }

    private void place(Vector3dc eye, Vector3dc forward, double distance) {
        camera = new Camera(eye, new Vector3d(eye).fma(distance, forward), camera.verticalFovDegrees());
    }

    private Vector3d right() {
        return new Vector3d(Math.cos(yaw()), 0, Math.sin(yaw()));
    }

    private double yaw() {
        Vector3d forward = camera.forward();
        return Math.atan2(forward.x, -forward.z);
    }

    private double distance() {
        return camera.eye().distance(camera.target());
    }

    private double tangent() {
        return Math.tan(Math.toRadians(camera.verticalFovDegrees() / 2));
    }
}
