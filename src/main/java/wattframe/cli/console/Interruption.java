package wattframe.cli.console;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jline.utils.Signals;

/**
 * Turns Ctrl-C or a termination signal into a request to stop, until this is closed.
 *
 * <p>A shutdown hook could not do it. ONNX Runtime has one of its own that frees its environment, and the JVM runs all
 * hooks at once, so the models would be used and closed after that.
 */
public final class Interruption implements AutoCloseable {
    /** A platform that lacks one, as Windows lacks HUP, ignores it. */
    private static final Map<String, Integer> SIGNAL_NUMBERS = Map.of("HUP", 1, "INT", 2, "TERM", 15);
    /** A driver that hangs must not keep the process from ending. */
    private static final int TIMEOUT_SECONDS = 60;

    private final Map<String, Object> displaced = new HashMap<>();
    private volatile boolean requested;

    /** From now on, a signal that nothing watches for ends the process at once, with this message. */
    public static void endWith(Runnable lastWords) {
        AtomicBoolean said = new AtomicBoolean();
        SIGNAL_NUMBERS.forEach((name, number) -> Signals.register(name, () -> {
            if (!said.getAndSet(true)) {
                lastWords.run();
                Exit.abruptly(ExitCode.SIGNALLED + number);
            }
        }));
    }

    /** Until this is called, a signal ends the process at once. Returns whether one has come. */
    public BooleanSupplier watch() {
        SIGNAL_NUMBERS.forEach((name, number) ->
                displaced.computeIfAbsent(name, key -> Signals.register(name, () -> request(number))));
        return () -> requested;
    }

    private void request(int signalNumber) {
        requested = true;
        CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> Exit.abruptly(ExitCode.SIGNALLED + signalNumber));
    }

    @Override
    public void close() {
        displaced.forEach(Signals::unregister);
    }
}
