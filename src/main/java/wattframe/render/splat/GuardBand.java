package wattframe.render.splat;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A camera's frustum, widened so that the splats inside it also serve any camera that is near that one. */
final class GuardBand {
    private static final float TURN_RADIANS = 0.12f;
    /** This is in near distances. */
    private static final float MOVE = 2;

    private final SplatCamera camera;
    private final float sideCosine;
    private final float topCosine;

    GuardBand(SplatCamera camera) {
        this.camera = camera;
        sideCosine = cosine(camera.tanHalfWidth(), camera.right());
        topCosine = cosine(camera.tanHalfHeight(), camera.up());
    }

    /** A lens shift makes one side steeper than the other, and that one errs toward keeping a splat. */
    private float cosine(float tanHalf, Vector3fc axis) {
        return 1 / Vector3f.length(1, tanHalf + Math.abs(axis.dot(camera.forward())), 0);
    }

    /** Tells whether what was culled and sorted for one camera may be drawn for another. */
    static boolean serves(SplatCamera sorted, SplatCamera drawn) {
        return sorted.tanHalfWidth() == drawn.tanHalfWidth()
                && sorted.eye().distance(drawn.eye()) <= MOVE * sorted.near()
                && sorted.forward().distance(drawn.forward()) <= TURN_RADIANS
                && sorted.right().distance(drawn.right()) <= TURN_RADIANS;
    }

    /** The centre is in view space. */
    boolean mayShow(Vector3fc centre, float radius) {
        float slack = MOVE * camera.near() + TURN_RADIANS * centre.length();
        float reach = radius + slack;
        return centre.z() + slack > camera.near()
                && (Math.abs(centre.x()) - centre.z() * camera.tanHalfWidth()) * sideCosine < reach
                && (Math.abs(centre.y()) - centre.z() * camera.tanHalfHeight()) * topCosine < reach;
    }
}
