package wattframe.viewer;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import wattframe.asset.Bakes;
import wattframe.scene.Scene;
import wattframe.task.Background;
import wattframe.task.Progress;

/** Bakes a scene on a thread of its own, while the viewer shows it evenly lit, or pruned by a first guess. */
final class BakeTask implements Progress, AutoCloseable {
    private final Progress progress;
    private final CompletableFuture<Scene> result;
    private volatile boolean stopped;

    /** Starts at once. */
    BakeTask(Bakes bakes, Scene scene, Progress progress) {
        this.progress = progress;
        result = Background.start("wattframe-bake", () -> bake(bakes, scene));
    }

    boolean isDone() {
        return result.isDone();
    }

    /** Waits for the baked scene. Any failure but a lack of memory is a bug, and is thrown. */
    Scene await() {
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

    private Scene bake(Bakes bakes, Scene scene) {
        try {
            return bakes.bake(scene, this);
        } catch (OutOfMemoryError e) {
            note("warning: there is not enough memory "
                    + (scene.splats() == null
                            ? "for bounced light, so the scene stays evenly lit"
                            : "to rank the splats, so a guess stays in use"));
            return scene;
        }
    }
}
