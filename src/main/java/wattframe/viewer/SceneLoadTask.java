package wattframe.viewer;

import java.util.concurrent.CompletableFuture;
import wattframe.asset.LoadedScene;
import wattframe.task.Background;
import wattframe.task.Progress;

/** Loads a scene on a thread of its own, so that a window can go on drawing and say how far it is. */
final class SceneLoadTask {
    final StageProgress progress;
    private final SceneSource source;
    private final CompletableFuture<LoadedScene> result;

    /** Starts at once. Progress is passed on, and the scene's warnings with it. */
    SceneLoadTask(SceneSource source, Progress next) {
        this.source = source;
        progress = new StageProgress("Reading", next);
        result = Background.start("wattframe-loader", this::load);
    }

    boolean isDone() {
        return result.isDone();
    }

    /** Waits for the scene, and throws what the loader threw. */
    LoadedScene await() {
        return Background.await(result);
    }

    SceneSource source() {
        return source;
    }

    private LoadedScene load() {
        LoadedScene loaded = source.load(progress);
        loaded.warnings().forEach(warning -> progress.note(warning.line()));
        return loaded;
    }
}
