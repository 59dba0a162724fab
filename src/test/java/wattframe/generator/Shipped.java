package wattframe.generator;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.task.Progress;
import wattframe.testing.Machine;

/** The scenes as they are stored in the repository, each loaded once. */
final class Shipped {
    static final String NAMES = "wattframe.generator.SceneDefinition#names";
    static final Path FOLDER = Machine.root().resolve("scenes");

    private static final Map<String, LoadedScene> LOADED = new HashMap<>();

    private Shipped() {}

    static LoadedScene load(String name) {
        return LOADED.computeIfAbsent(
                name, key -> new SceneLoader(FOLDER, Progress.SILENT).load(key, SceneOptions.NONE));
    }
}
