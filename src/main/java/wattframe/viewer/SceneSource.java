package wattframe.viewer;

import java.nio.file.Path;
import wattframe.asset.LoadedScene;
import wattframe.asset.PanoramaFile;
import wattframe.asset.SceneOptions;
import wattframe.session.Installation;
import wattframe.task.Progress;

/**
 * Where a scene comes from, so that it can be loaded again with a change.
 *
 * @param scene a shipped scene's name, or a file
 */
public record SceneSource(Installation installation, String scene, SceneOptions options) {
    /** The light of a new building is left to bake while it is shown. */
    LoadedScene load(Progress progress) {
        return installation.sceneLoader(progress).loadWithoutBaking(scene, options);
    }

    /** A panorama lights this scene. Anything else replaces it, and has a scale and an up axis of its own. */
    SceneSource afterDropping(String file) {
        return PanoramaFile.isNameOfOne(file)
                ? new SceneSource(
                        installation,
                        scene,
                        new SceneOptions(
                                Path.of(file),
                                options.scale(),
                                options.up(),
                                options.toneMap(),
                                options.exposureStops()))
                : new SceneSource(
                        installation,
                        file,
                        new SceneOptions(
                                options.environment(), null, null, options.toneMap(), options.exposureStops()));
    }
}
