package wattframe.viewer;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import wattframe.asset.lighting.BounceStore;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;
import wattframe.task.Background;
import wattframe.task.Progress;

/** Bakes a building's light on a thread of its own, while the viewer shows it evenly lit. */
final class BakeTask implements Progress, AutoCloseable {
    private final Progress progress;
    private final CompletableFuture<ProbeGrid> result;
    private volatile boolean stopped;

    /** Starts at once. */
    BakeTask(BounceStore store, Scene scene, Progress progress) {
        this.progress = progress;
        result = Background.start("wattframe-bake", () -> bake(store, scene));
    }

    boolean isDone() {
        return result.isDone();
    }

    /** Waits for the light. Any failure but a lack of memory is a bug, and is thrown. */
    ProbeGrid await() {
        return Background.await(result);
    }

    /** The terminal shows no bar, since the run is printing there. */
    @Override
    public Bar start(String title, long steps) {
        return new Bar() {
            @Override
            public void step() {
                if (stopped) {
                    throw new CancellationException();
                }
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public void note(String line) {
        progress.note(line);
    }

    /** The bake stops at its next step. */
    @Override
    public void close() {
        stopped = true;
    }

    private ProbeGrid bake(BounceStore store, Scene scene) {
        try {
            return store.bake(scene, this);
        } catch (OutOfMemoryError e) {
            note("warning: there is not enough memory for bounced light, so the scene stays evenly lit");
            return BounceStore.UNBAKED;
        }
    }
}
