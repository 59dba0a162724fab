package wattframe.viewer;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import wattframe.asset.LoadedScene;
import wattframe.task.Background;
import wattframe.task.Progress;

/** Loads a scene on a thread of its own, so that a window can go on drawing and say how far it is. */
final class SceneLoadTask implements Progress {
    private final SceneSource source;
    private final Progress progress;
    private final CompletableFuture<LoadedScene> result;
    private volatile Stage stage = new Stage("Reading", 0, new AtomicLong());

    private record Stage(String title, long steps, AtomicLong done) {}

    /** Starts at once. Progress is passed on, and the scene's warnings with it. */
    SceneLoadTask(SceneSource source, Progress progress) {
        this.source = source;
        this.progress = progress;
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

    String stage() {
        return stage.title();
    }

    float shareOfStage() {
        Stage now = stage;
        return now.steps() > 0 ? (float) now.done().get() / now.steps() : 0;
    }

    @Override
    public Bar start(String title, long steps) {
        Stage begun = new Stage(title, steps, new AtomicLong());
        stage = begun;
        Bar passedOn = progress.start(title, steps);
        return new Bar() {
            @Override
            public void step() {
                begun.done().incrementAndGet();
                passedOn.step();
            }

            @Override
            public void close() {
                passedOn.close();
            }
        };
    }

    @Override
    public void note(String line) {
        progress.note(line);
    }

    private LoadedScene load() {
        LoadedScene loaded = source.load(this);
        loaded.warnings().forEach(warning -> note(warning.line()));
        return loaded;
    }
}
