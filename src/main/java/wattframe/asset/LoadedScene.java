package wattframe.asset;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;

/**
 * A scene in world space, and what was learnt while loading it.
 *
 * @param modelToWorld takes a camera or a path from the model's own coordinates into the scene's
 * @param paths the scene file's paths by name, in the file's order and in world space
 * @param animations the names of the model's clips, whether or not they play
 * @param pointCloud whether the scene's splats were made from plain points
 */
public record LoadedScene(
        Scene scene,
        Matrix4dc modelToWorld,
        List<Warning> warnings,
        Map<String, CameraPath> paths,
        List<String> animations,
        boolean pointCloud) {
    public LoadedScene {
        warnings = List.copyOf(warnings);
        paths = Collections.unmodifiableMap(new LinkedHashMap<>(paths));
    }

    public LoadedScene(
            Scene scene,
            Matrix4dc modelToWorld,
            List<Warning> warnings,
            Map<String, CameraPath> paths,
            List<String> animations) {
        this(scene, modelToWorld, warnings, paths, animations, false);
    }

    public LoadedScene with(Scene relit) {
        return new LoadedScene(relit, modelToWorld, warnings, paths, animations, pointCloud);
    }

    /** Returns one of the scene file's paths or else a path file, in world space. A null name means the scene's own. */
    public CameraPath path(@Nullable String nameOrFile) {
        if (nameOrFile == null) {
            return scene.path();
        }
        CameraPath named = paths.get(nameOrFile);
        return named != null
                ? named
                : CameraPathFile.read(SceneFinder.typed(nameOrFile)).transformed(modelToWorld);
    }
}
