package wattframe.render.splat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import wattframe.image.Size;
import wattframe.task.Background;

/**
 * Sorts for one view, one order at a time. The render thread must have uploaded an order's entries before it asks for
 * the next, which is written to the same array.
 */
final class SortThread implements AutoCloseable {
    private final RankedSplats ranked;
    private final @Nullable SplatSample sample;
    private final Size size;
    private final ExecutorService executor = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "wattframe-sorter");
        thread.setDaemon(true);
        return thread;
    });

    // Only the sorting thread uses these. They are large, and some views never draw.
    private @Nullable DepthSorter sorter;
    private int[] entries = {};

    private @Nullable CompletableFuture<Order> pending;

    /**
     * The splats to draw, from far to near.
     *
     * @param entries as {@link DepthSorter} writes them, and then padding to a whole row
     * @param demand null if the view is not counted
     */
    record Order(
            Pruning pruning,
            int[] entries,
            int count,
            @Nullable ViewDemand demand) {}

    /** Without a sample, the orders have no demand. */
    SortThread(RankedSplats ranked, @Nullable SplatSample sample, Size size) {
        this.ranked = ranked;
        this.sample = sample;
        this.size = size;
    }

    boolean isIdle() {
        return pending == null;
    }

    boolean hasFinished() {
        return pending != null && pending.isDone();
    }

    /** Drops any order that has not been taken. */
    void begin(Pruning pruning) {
        if (pending != null) {
            pending.cancel(false);
        }
        pending = CompletableFuture.supplyAsync(() -> sort(pruning), executor);
    }

    /** Waits for the order that was begun last. Returns null if it has been taken. */
    @Nullable
    Order take() {
        CompletableFuture<Order> awaited = pending;
        pending = null;
        return awaited == null ? null : Background.await(awaited);
    }

    private Order sort(Pruning pruning) {
        if (sorter == null) {
            sorter = new DepthSorter(ranked);
            entries = new int[GpuSplats.PER_ROW * GpuSplats.rowsFor(ranked.count)];
        }
        int count = sorter.sort(pruning, entries);
        return new Order(pruning, entries, count, sample == null ? null : ViewDemand.of(sample, pruning, size));
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
