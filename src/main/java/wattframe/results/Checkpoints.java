package wattframe.results;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import wattframe.task.Progress;

/** Saves unfinished runs every few seconds, on another thread so that no frame waits for the disk. */
public final class Checkpoints {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final ResultFolder folder;
    private final Progress progress;
    private CompletableFuture<Boolean> saved = CompletableFuture.completedFuture(true);
    private long lastNanos = System.nanoTime();

    public Checkpoints(ResultFolder folder, Progress progress) {
        this.folder = folder;
        this.progress = progress;
    }

    /** Call it every frame. It asks for the runs only when it is time to save, and gives up after one failure. */
    public void offer(Supplier<List<Run>> runs) {
        if (System.nanoTime() - lastNanos >= INTERVAL_NANOS && saved.getNow(false)) {
            lastNanos = System.nanoTime();
            List<Run> snapshot = runs.get();
            saved = CompletableFuture.supplyAsync(() -> save(snapshot));
        }
    }

    /** Call it before the last write, or an older checkpoint could land on top of that. */
    public void await() {
        saved.join();
    }

    private boolean save(List<Run> runs) {
        try {
            folder.checkpoint(runs);
            return true;
        } catch (RuntimeException e) {
            progress.note("warning: nothing more is saved until the end: " + e.getMessage());
            return false;
        }
    }
}
