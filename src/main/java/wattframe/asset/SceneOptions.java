package wattframe.asset;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import wattframe.scene.ToneMap;
import wattframe.task.BadInputException;

/**
 * Choices that override the scene file's. A null leaves the choice to the file, or to the default.
 *
 * @param environment a panorama
 * @param scale world units to one of the model's
 * @param exposureStops added to the scene's exposure
 */
public record SceneOptions(
        @Nullable Path environment,
        @Nullable Double scale,
        @Nullable UpAxis up,
        @Nullable ToneMap toneMap,
        double exposureStops) {
    public static final SceneOptions NONE = new SceneOptions(null, null, null, null);

    /** No half float has more range than this either way. */
    public static final double MOST_STOPS = 16;

    public SceneOptions(
            @Nullable Path environment, @Nullable Double scale, @Nullable UpAxis up, @Nullable ToneMap toneMap) {
        this(environment, scale, up, toneMap, 0);
    }

    public SceneOptions {
        if (scale != null && !(scale > 0 && Double.isFinite(scale))) {
            throw new BadInputException("the scale must be a number above 0, not " + scale);
        }
    }
}
