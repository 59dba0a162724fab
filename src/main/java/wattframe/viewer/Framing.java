package wattframe.viewer;

import wattframe.render.FrameInput;
import wattframe.scene.Camera;

/** Fits a view into the part of the window that the panel leaves free. The picture still fills the window. */
final class Framing {
    /** Beyond this share, a smaller subject would be of no use. */
    private static final double MOST_COVERED = 0.5;

    private Framing() {}

    /** The panel covers a share of the width, from the left. */
    static FrameInput besidePanel(FrameInput input, double coveredShare, double aspect) {
        if (coveredShare == 0) {
            return input;
        }
        double covered = Math.min(coveredShare, MOST_COVERED);
        double zoom = Math.min(1, (1 - covered) * aspect / Math.min(aspect, Camera.NARROWEST_ASPECT));
        Camera camera = input.camera();
        double tangent = Math.tan(Math.toRadians(camera.verticalFovDegrees() / 2)) / zoom;
        Camera wider = new Camera(camera.eye(), camera.target(), 2 * Math.toDegrees(Math.atan(tangent)));
        return new FrameInput(wider, input.time(), input.exposureStops()).shifted(covered, 0);
    }
}
