package wattframe.scene.pruning;

import org.joml.Matrix3f;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.Splats;

/** Projects splats into one view (Zwicker et al., EWA Splatting, 2002). One thread uses an instance. */
final class Projection {
    static final float FAINTEST_ALPHA = 1f / 255;

    private final Splats splats;
    private final Harmonics harmonics;
    private final float focalLength;
    private final float dilation;
    private final float halfWidth;
    private final float halfHeight;

    // These are in the file's frame, so that no splat has to be moved into the world.
    private final Vector3d eye;
    private final Vector3f right;
    private final Vector3f down;
    private final Vector3f forward;
    private final float near;

    private final Matrix3f axes = new Matrix3f();
    private final Vector3f alongX = new Vector3f();
    private final Vector3f alongY = new Vector3f();

    Projection(SplatCloud cloud, double nearDistance, View view) {
        splats = cloud.splats();
        harmonics = new Harmonics(splats);
        focalLength = view.focalLength();
        dilation = view.dilation();
        halfWidth = 0.5f * view.size().width();
        halfHeight = 0.5f * view.size().height();

        Matrix4d toFile = cloud.toWorld().invertAffine(new Matrix4d());
        Vector3d ahead = view.camera().forward();
        boolean vertical = Math.hypot(ahead.x, ahead.z) < 1e-9;
        Vector3d across = vertical ? new Vector3d(1, 0, 0) : new Vector3d(-ahead.z, 0, ahead.x);
        eye = toFile.transformPosition(view.camera().eye(), new Vector3d());
        right = new Vector3f(toFile.transformDirection(across).normalize());
        double fileUnitsPerWorldUnit = toFile.transformDirection(ahead).length();
        forward = new Vector3f(ahead.normalize());
        down = forward.cross(right, new Vector3f());
        near = (float) (nearDistance * fileUnitsPerWorldUnit);
    }

    /** Fills a slot of the footprints with a splat, whose base colour and opacity are in that slot of the colours. */
    void project(int splat, float[] colours, int slot, Footprints into) {
        into.depths[slot] = 0;
        float[] positions = splats.positions();
        float dx = (float) (positions[3 * splat] - eye.x);
        float dy = (float) (positions[3 * splat + 1] - eye.y);
        float dz = (float) (positions[3 * splat + 2] - eye.z);
        float depth = forward.dot(dx, dy, dz);
        if (!(depth > near)) {
            return;
        }
        float magnification = focalLength / depth;
        float x = right.dot(dx, dy, dz) * magnification;
        float y = down.dot(dx, dy, dz) * magnification;
        orient(splat);
        projectAxes(splat, right, clamp(x, Splats.JACOBIAN_LIMIT * halfWidth), magnification, alongX);
        projectAxes(splat, down, clamp(y, Splats.JACOBIAN_LIMIT * halfHeight), magnification, alongY);
        float varianceX = alongX.lengthSquared() + dilation;
        float varianceY = alongY.lengthSquared() + dilation;
        float covariance = alongX.dot(alongY);
        // The cross product gives the determinant without the cancellation that a long, thin splat would suffer.
        float undilated = alongX.cross(alongY).lengthSquared();
        float determinant = undilated + dilation * (varianceX + varianceY - dilation);
        float opacity = colours[4 * slot + 3] * (splats.antialiased() ? (float) Math.sqrt(undilated / determinant) : 1);
        if (!(opacity > FAINTEST_ALPHA && determinant < Float.MAX_VALUE)) {
            return;
        }
        float cutOff = (float) Math.log(opacity / FAINTEST_ALPHA);
        float reachX = (float) Math.sqrt(2 * cutOff * varianceX);
        float reachY = (float) Math.sqrt(2 * cutOff * varianceY);
        if (!(Math.abs(x) - reachX < halfWidth && Math.abs(y) - reachY < halfHeight)) {
            return;
        }
        float[] values = into.values;
        int at = Footprints.STRIDE * slot;
        values[at + Footprints.X] = x + halfWidth - 0.5f;
        values[at + Footprints.Y] = y + halfHeight - 0.5f;
        values[at + Footprints.FALLOFF_X] = 0.5f * varianceY / determinant;
        values[at + Footprints.FALLOFF_Y] = 0.5f / varianceY;
        values[at + Footprints.SHEAR] = covariance / varianceY;
        values[at + Footprints.CUT_OFF] = cutOff;
        values[at + Footprints.OPACITY] = opacity;
        values[at + Footprints.HALF_WIDTH] = reachX;
        values[at + Footprints.HALF_HEIGHT] = reachY;
        for (int channel = 0; channel < 3; channel++) {
            values[at + Footprints.COLOUR + channel] = colours[4 * slot + channel];
        }
        harmonics.add(splat, dx, dy, dz, values, at + Footprints.COLOUR);
        into.depths[slot] = depth;
    }

    private void orient(int splat) {
        float[] rotations = splats.rotations();
        float x = rotations[4 * splat];
        float y = rotations[4 * splat + 1];
        float z = rotations[4 * splat + 2];
        float w = rotations[4 * splat + 3];
        axes.setColumn(0, 1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y));
        axes.setColumn(1, 2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x));
        axes.setColumn(2, 2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y));
    }

    /** Finds how far each of the splat's three axes reaches along one of the screen's. */
    private void projectAxes(int splat, Vector3f screenAxis, float offCentre, float magnification, Vector3f into) {
        float slope = offCentre / focalLength;
        float x = magnification * (screenAxis.x - slope * forward.x);
        float y = magnification * (screenAxis.y - slope * forward.y);
        float z = magnification * (screenAxis.z - slope * forward.z);
        float[] scales = splats.scales();
        into.x = scales[3 * splat] * (axes.m00 * x + axes.m01 * y + axes.m02 * z);
        into.y = scales[3 * splat + 1] * (axes.m10 * x + axes.m11 * y + axes.m12 * z);
        into.z = scales[3 * splat + 2] * (axes.m20 * x + axes.m21 * y + axes.m22 * z);
    }

    private static float clamp(float value, float limit) {
        return value > limit ? limit : value < -limit ? -limit : value;
    }
}
