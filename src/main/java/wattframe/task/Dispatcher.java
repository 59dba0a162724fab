package wattframe.task;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs other threads' calls on the thread that made it, which is the one that has the OpenGL context. */
public final class Dispatcher implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final BlockingQueue<Runnable> calls = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    /** Waits for the result, and throws what the work threw. If this is closed first, it throws a cancellation. */
    public <T> T call(Supplier<T> work) {
        if (Thread.currentThread().equals(owner)) {
            return work.get();
        }
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, calls::add);
        Background.await(CompletableFuture.anyOf(result, closed));
        return result.join();
    }

    /** Runs the calls that come within so long. The last may end later. */
    public void serveFor(double seconds) {
        long end = System.nanoTime() + (long) (1e9 * seconds);
        try {
            for (long left = end - System.nanoTime(); left > 0; left = end - System.nanoTime()) {
                Runnable call = calls.poll(left, TimeUnit.NANOSECONDS);
                if (call != null) {
                    call.run();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.cancel(false);
    }
}
