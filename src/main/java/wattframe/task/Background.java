package wattframe.task;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Work on other threads. */
public final class Background {
    private Background() {}

    /** Returns at once. A failure is dropped, since whoever needs the result meets it again and can report it. */
    public static void warmUp(Runnable work) {
        ForkJoinPool.commonPool().execute(new FutureTask<>(work, true));
    }

    /** Returns at once. The work has a thread of its own, which does not keep the program from ending. */
    public static <T> CompletableFuture<T> start(String threadName, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> {
            Thread thread = new Thread(task, threadName);
            thread.setDaemon(true);
            thread.start();
        });
    }

    /** Waits for the result, and throws what the work threw. */
    public static <T> T await(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
