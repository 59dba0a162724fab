package wattframe.render.splat;

import java.util.Objects;
import org.joml.Matrix3f;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import wattframe.image.Size;
import wattframe.scene.Camera;
import wattframe.scene.pruning.SplatGuess;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.SplatLevels;
import wattframe.scene.splat.Splats;

/** A scene's splats, read by rank: the most valuable is number zero, so every level is a prefix. It is immutable. */
final class RankedSplats {
    /** An opaque splat falls below an alpha of 1/255 this many standard deviations from its centre. */
    private static final float REACH = 3.33f;

    final Splats splats;
    final int count;
    /** This has each splat's centre and radius, side by side for the sorter. */
    final float[] spheres;

    private final SplatLevels levels;
    private final Matrix4dc fromWorld;
    private final float near;

    RankedSplats(SplatCloud cloud) {
        splats = cloud.splats();
        count = splats.count();
        levels = Objects.requireNonNullElseGet(cloud.levels(), () -> SplatGuess.guess(splats));
        fromWorld = cloud.toWorld().invertAffine(new Matrix4d());
        near = (float) (cloud.nearDistance() * fromWorld.getScale(new Vector3d()).x);
        spheres = new float[4 * count];
        float[] scales = splats.scales();
        for (int rank = 0; rank < count; rank++) {
            int at = 3 * indexOf(rank);
            System.arraycopy(splats.positions(), at, spheres, 4 * rank, 3);
            spheres[4 * rank + 3] = REACH * Math.max(scales[at], Math.max(scales[at + 1], scales[at + 2]));
        }
    }

    int indexOf(int rank) {
        return levels.order()[rank];
    }

    SplatCamera camera(Camera inWorld, Size size) {
        return SplatCamera.of(inWorld, size, fromWorld, near);
    }

    /** Returns a splat's three axes as columns, each one standard deviation long. */
    Matrix3f axes(int rank, Matrix3f into) {
        int index = indexOf(rank);
        float[] turn = splats.rotations();
        float[] scales = splats.scales();
        return into.rotation(
                        new Quaternionf(turn[4 * index], turn[4 * index + 1], turn[4 * index + 2], turn[4 * index + 3]))
                .scale(scales[3 * index], scales[3 * index + 1], scales[3 * index + 2]);
    }

    /** Returns red, green, blue or opacity after so many halvings, which the splat must survive. */
    float colour(int rank, int halvings, int channel) {
        return halvings == 0
                ? splats.colours()[4 * indexOf(rank) + channel]
                : levels.colours().get(halvings - 1)[4 * rank + channel];
    }
}
