package wattframe.viewer;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import wattframe.asset.lighting.BounceStore;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;
import wattframe.task.Progress;

/** Bakes a building's light on a thread of its own, while the viewer shows it evenly lit. */
final class BakeTask implements Progress, AutoCloseable {
    private final Progress progress;
    private final CompletableFuture<ProbeGrid> result = new CompletableFuture<>();

    /** Starts at once. */
    BakeTask(BounceStore store, Scene scene, Progress progress) {
        this.progress = progress;
        Thread thread = new Thread(() -> bake(store, scene), "wattframe-bake");
        thread.setDaemon(true);
        thread.start();
    }

    boolean isDone() {
        return result.isDone();
    }

    /** Waits for the light. Any failure but a lack of memory is a bug, and is thrown. */
    ProbeGrid await() {
        return result.join();
    }

    /** The terminal shows no bar, since the run is printing there. */
    @Override
    public Bar start(String title, long steps) {
        return new Bar() {
            @Override
            public void step() {
                if (result.isCancelled()) {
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
        result.cancel(false);
    }

    private void bake(BounceStore store, Scene scene) {
        try {
            result.complete(store.bake(scene, this));
        } catch (OutOfMemoryError e) {
            note("warning: there is not enough memory for bounced light, so the scene stays evenly lit");
            result.complete(BounceStore.UNBAKED);
        } catch (RuntimeException | Error failure) {
            result.completeExceptionally(failure);
        }
    }
}
