package wattframe.render.splat;

import org.joml.Matrix3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.image.Size;
import wattframe.scene.splat.Splats;

/** A splat's ellipse on the screen, in pixels, as {@code splat/project.frag} finds it. It is reused for each splat. */
final class Footprint {

    float x;
    float y;
    float deviationX;
    float deviationY;
    /** This is the product of the standard deviations along its two axes. */
    float spread;

    private final SplatCamera camera;
    private final Size size;
    private final Vector3f across = new Vector3f();
    private final Vector3f upward = new Vector3f();

    Footprint(SplatCamera camera, Size size) {
        this.camera = camera;
        this.size = size;
    }

    /** The centre is in view space, beyond the near distance. */
    void project(Vector3fc centre, Matrix3fc axes) {
        float perUnit = 0.5f * size.height() / (camera.tanHalfHeight() * centre.z());
        x = 0.5f * size.width() + centre.x() * perUnit;
        y = 0.5f * size.height() + centre.y() * perUnit;
        jacobianRow(camera.right(), centre.x() / centre.z(), camera.tanHalfWidth(), across)
                .mulTranspose(axes)
                .mul(perUnit);
        jacobianRow(camera.up(), centre.y() / centre.z(), camera.tanHalfHeight(), upward)
                .mulTranspose(axes)
                .mul(perUnit);
        float varianceX = across.lengthSquared() + Splats.DILATION;
        float varianceY = upward.lengthSquared() + Splats.DILATION;
        float covariance = across.dot(upward);
        deviationX = (float) Math.sqrt(varianceX);
        deviationY = (float) Math.sqrt(varianceY);
        spread = (float)
                Math.sqrt(Math.max(Splats.DILATION * Splats.DILATION, varianceX * varianceY - covariance * covariance));
    }

    /** Returns how much of its box, so many standard deviations each way, is on the screen. */
    double shareOnScreen(double deviations) {
        return overlap(x, deviations * deviationX, size.width()) * overlap(y, deviations * deviationY, size.height());
    }

    private Vector3f jacobianRow(Vector3fc axis, float slope, float tanHalf, Vector3f into) {
        float limit = Splats.JACOBIAN_LIMIT * tanHalf;
        return axis.fma(-Math.max(-limit, Math.min(limit, slope)), camera.forward(), into);
    }

    private static double overlap(double centre, double half, int side) {
        return Math.max(0, Math.min(side, centre + half) - Math.max(0, centre - half)) / (2 * half);
    }
}
