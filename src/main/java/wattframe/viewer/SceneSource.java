package wattframe.viewer;

import java.nio.file.Path;
import wattframe.asset.LoadedScene;
import wattframe.asset.PanoramaFile;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.task.Progress;

/**
 * Where a scene comes from, so that it can be loaded again with a change.
 *
 * @param scene a shipped scene's name, or a file
 */
public record SceneSource(Path shippedScenes, String scene, SceneOptions options) {
    LoadedScene load(Progress progress) {
        return new SceneLoader(shippedScenes, progress).load(scene, options);
    }

    /** A panorama lights this scene. Anything else replaces it, and has a scale and an up axis of its own. */
    SceneSource afterDropping(String file) {
        return PanoramaFile.isNameOfOne(file)
                ? new SceneSource(
                        shippedScenes,
                        scene,
                        new SceneOptions(Path.of(file), options.scale(), options.up(), options.toneMap()))
                : new SceneSource(
                        shippedScenes, file, new SceneOptions(options.environment(), null, null, options.toneMap()));
    }
}
