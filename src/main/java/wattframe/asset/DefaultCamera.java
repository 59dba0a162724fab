package wattframe.asset;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;

/** The camera for a model that has none. */
final class DefaultCamera {
    private static final double FOV_DEGREES = 45;
    // The view is a three-quarter one from a little above; a glTF model faces +Z.
    private static final Vector3dc TOWARD_EYE = new Vector3d(0.5, 0.35, 1).normalize();

    private DefaultCamera() {}

    /** Fits the sphere around the bounds to the picture's height, so any window wider than tall shows it all. */
    static Camera framing(Bounds bounds) {
        double distance = bounds.diagonal() / 2.0 / Math.sin(Math.toRadians(FOV_DEGREES / 2));
        Vector3d centre = new Vector3d(bounds.centre());
        return new Camera(centre.fma(distance, TOWARD_EYE, new Vector3d()), centre, FOV_DEGREES);
    }
}
