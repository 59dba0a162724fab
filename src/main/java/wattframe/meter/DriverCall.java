package wattframe.meter;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** A call into a driver, which may never return and cannot be interrupted. */
public final class DriverCall {
    private DriverCall() {}

    /** Throws {@link MeterFailure} when the time is up, and leaves the call to a thread that cannot hold up an exit. */
    public static <T> T within(Duration timeout, Supplier<T> call) {
        try {
            return CompletableFuture.supplyAsync(call, task -> thread(task).start())
                    .orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new MeterFailure(
                    e.getCause() instanceof TimeoutException
                            ? "the driver has not answered for " + timeout.toSeconds() + " s"
                            : String.valueOf(e.getCause()),
                    e);
        }
    }

    public static void within(Duration timeout, Runnable call) {
        within(timeout, () -> {
            call.run();
            return true;
        });
    }

    /** Returns a thread that is not yet started. */
    public static Thread thread(Runnable calls) {
        Thread thread = new Thread(calls, "driver");
        thread.setDaemon(true);
        return thread;
    }
}
