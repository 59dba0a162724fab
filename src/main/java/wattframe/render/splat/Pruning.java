package wattframe.render.splat;

import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.render.LevelField;

/**
 * Which splats a camera keeps: a share of the ranking, which foveation lowers with a splat's eccentricity.
 *
 * @param field the level from place to place, which is nowhere better than the share's; null if that holds everywhere
 */
record Pruning(SplatCamera camera, float share, @Nullable LevelField field) {
    /** Beyond a share, this much of it again fades out, so that no splat pops when the share moves. */
    static final float FADE = 0.02f;

    static int keptOf(int count, float share) {
        return (int) Math.min(count, Math.ceil(count * (double) share * (1 + FADE)));
    }

    /** Returns the share that is kept where a centre, in view space, is seen. */
    float shareAt(Vector3fc centre) {
        if (field == null) {
            return share;
        }
        float depth = Math.max(centre.z(), camera.near());
        return (float) SplatEffect.SPLATS.at(field.levelAt(
                centre.x() / (depth * camera.tanHalfWidth()), centre.y() / (depth * camera.tanHalfHeight())));
    }
}
