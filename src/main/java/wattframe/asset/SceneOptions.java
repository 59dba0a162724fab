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
 */
public record SceneOptions(
        @Nullable Path environment,
        @Nullable Double scale,
        @Nullable UpAxis up,
        @Nullable ToneMap toneMap) {
    public static final SceneOptions NONE = new SceneOptions(null, null, null, null);

    public SceneOptions {
        if (scale != null && !(scale > 0 && Double.isFinite(scale))) {
            throw new BadInputException("the scale must be a number above 0, not " + scale);
        }
    }
}
