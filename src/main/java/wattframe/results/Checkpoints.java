package wattframe.results;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import wattframe.task.Progress;

/** Saves unfinished runs every few seconds, on another thread so that no frame waits for the disk. */
final class Checkpoints {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final Runnable save;
    private final Progress progress;
    private CompletableFuture<Boolean> saved = CompletableFuture.completedFuture(true);
    private long lastNanos;
    private boolean hasStarted;

    Checkpoints(Runnable save, Progress progress) {
        this.save = save;
        this.progress = progress;
    }

    /** The first interval starts with the first call. */
    void offer() {
        if (!hasStarted) {
            hasStarted = true;
            lastNanos = System.nanoTime();
        }
        if (System.nanoTime() - lastNanos >= INTERVAL_NANOS && saved.isDone()) {
            request();
        }
    }

    void request() {
        lastNanos = System.nanoTime();
        saved = saved.thenApplyAsync(this::trySaving);
    }

    /** Call it before the last write, or an older checkpoint could land on top of that. */
    void await() {
        saved.join();
    }

    private boolean trySaving(boolean lastSucceeded) {
        try {
            save.run();
            return true;
        } catch (RuntimeException e) {
            if (lastSucceeded) {
                progress.note("warning: frames are kept in memory until they can be saved: " + e.getMessage());
            }
            return false;
        }
    }
}
