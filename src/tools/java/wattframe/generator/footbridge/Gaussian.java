package wattframe.generator.footbridge;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shape of one splat. */
record Gaussian(Vector3fc position, Quaterniondc rotation, Vector3dc deviations, float opacity) {
    /** Returns its mirror image in the plane y = 0. */
    Gaussian mirrored() {
        return new Gaussian(
                position.mul(1, -1, 1, new Vector3f()),
                new Quaterniond(-rotation.x(), rotation.y(), -rotation.z(), rotation.w()),
                deviations,
                opacity);
    }

    /** Returns it turned half way round the X axis. */
    Gaussian upsideDown() {
        return new Gaussian(
                position.mul(1, -1, -1, new Vector3f()),
                new Quaterniond(1, 0, 0, 0).mul(rotation),
                deviations,
                opacity);
    }

    static Gaussian disc(Vector3fc position, Vector3fc normal, double deviation) {
        return new Gaussian(
                position,
                new Quaterniond().rotationTo(new Vector3d(0, 0, 1), new Vector3d(normal)),
                new Vector3d(deviation, deviation, deviation / 20),
                1);
    }
}
