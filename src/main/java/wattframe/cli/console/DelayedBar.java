package wattframe.cli.console;

import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import wattframe.task.Progress;

/** A progress bar that appears only if the work turns out to be long. In a log it is a line now and then. */
final class DelayedBar implements Progress.Bar {
    private static final int DELAY_MS = 1000;
    private static final int WIDTH = 79;
    private static final int TERMINAL_REFRESH_MS = 250;
    private static final int LOG_REFRESH_MS = 20_000;
    // The launcher knows whether standard error is a terminal; Java can only tell for input and output together.
    private static final boolean TERMINAL = Boolean.getBoolean("wattframe.terminal");

    private final String title;
    private final long steps;
    private final PrintStream err;
    private @Nullable ProgressBar shown;
    private String lastLine = "";
    private long done;
    private boolean closed;

    DelayedBar(String title, long steps, PrintStream err) {
        this.title = title;
        this.steps = steps;
        this.err = err;
        CompletableFuture.delayedExecutor(DELAY_MS, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(this::show);
    }

    @Override
    public synchronized void step() {
        done++;
        if (shown != null) {
            shown.step();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (shown != null) {
            shown.close();
        }
    }

    private synchronized void show() {
        if (!closed) {
            shown = new ProgressBarBuilder()
                    .setTaskName(title)
                    .setInitialMax(steps)
                    .startsFrom(done, Duration.ofMillis(DELAY_MS))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(TERMINAL ? TERMINAL_REFRESH_MS : LOG_REFRESH_MS)
                    .setConsumer(
                            TERMINAL
                                    ? new ConsoleProgressBarConsumer(err, WIDTH)
                                    : new DelegatingProgressBarConsumer(this::log, WIDTH))
                    .build();
        }
    }

    private void log(String line) {
        if (!line.equals(lastLine)) {
            err.println(line);
        }
        lastLine = line;
    }
}
