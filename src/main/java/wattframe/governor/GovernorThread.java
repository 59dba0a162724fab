package wattframe.governor;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;

/**
 * Runs a {@link Governor} beside a render loop that never waits for it.
 *
 * <p>Views pass through a one-slot mailbox: if the governor is slow it skips to the newest, and no backlog can build.
 * Readings and error samples are each worth having, so they queue. Decisions come back through one volatile field.
 * Between views the thread is parked, and costs no power.
 *
 * <p>Whatever the governor throws ends the thread. The listener is told once, and from then on every decision is
 * the goal's safe setting.
 */
public final class GovernorThread implements AutoCloseable {
    private final Governor governor;
    private final Consumer<Throwable> onFailure;
    private final Thread thread;
    private final AtomicReference<@Nullable View> mailbox = new AtomicReference<>();
    private final Queue<Runnable> observations = new ConcurrentLinkedQueue<>();
    private volatile Decision decision;
    private volatile double decisionSeconds;
    private volatile boolean running = true;
    private volatile boolean prospectsWanted = true;
    private volatile @Nullable Prospects prospects;
    private CompletableFuture<Void> lastDecided = CompletableFuture.completedFuture(null);
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();

    private record View(FrameStats stats, Blend drawn, double now, CompletableFuture<Void> decided) {}

    /**
     * Starts the thread. Until the first view is decided, the decision is the safe setting.
     *
     * @param onFailure called on the governor's thread
     */
    public GovernorThread(Governor governor, Consumer<Throwable> onFailure) {
        this.governor = governor;
        this.onFailure = onFailure;
        decision = new Decision(governor.goal().worst(), Reason.NOTHING_FITS, Double.NaN, Double.NaN);
        thread = new Thread(this::run, "wattframe-governor");
        thread.setDaemon(true);
        thread.start();
    }

    /** Hands over the newest view, from the thread that draws. */
    public void submit(FrameStats view, Blend drawn, double now) {
        lastDecided = new CompletableFuture<>();
        mailbox.set(new View(view, drawn, now, lastDecided));
        LockSupport.unpark(thread);
    }

    /** Queues it for the next decision. Any thread may call. */
    public void observe(PowerReading reading) {
        enqueue(() -> governor.observe(reading));
    }

    /** Queues it for the next decision. Any thread may call. */
    public void observe(ErrorSample sample) {
        enqueue(() -> governor.observe(sample));
    }

    /** Takes the share of its interval that the last frame really took. */
    public void observeBusyShare(double share) {
        enqueue(() -> governor.observeBusyShare(share));
    }

    /** See {@link Governor#observeOtherLoad}. */
    public void observeOtherLoad(double watts) {
        enqueue(() -> governor.observeOtherLoad(watts));
    }

    /** Returns the newest decision, without waiting. */
    public Decision decision() {
        return decision;
    }

    /** Waits until the last view submitted is decided: for a first frame, and for repeatable benchmarks. */
    public Decision awaitDecision() {
        CompletableFuture.anyOf(lastDecided, stopped).join();
        return decision;
    }

    /**
     * Returns the newest prospects without waiting, or null before the first decision. The next decision makes fresh
     * ones.
     */
    public @Nullable Prospects prospects() {
        prospectsWanted = true;
        return prospects;
    }

    /** Returns how long the newest decision took. */
    public double decisionSeconds() {
        return decisionSeconds;
    }

    /** Returns once the thread has ended, so that the models can then be closed. */
    @Override
    public void close() {
        running = false;
        LockSupport.unpark(thread);
        stopped.join();
    }

    private void enqueue(Runnable observation) {
        if (running) {
            observations.add(observation);
        }
    }

    private void run() {
        try {
            while (running) {
                View view = mailbox.getAndSet(null);
                if (view == null) {
                    LockSupport.park(this);
                } else {
                    decide(view);
                }
            }
        } catch (RuntimeException | Error failure) {
            running = false;
            decision = new Decision(governor.goal().worst(), Reason.GOVERNOR_FAILED, Double.NaN, Double.NaN);
            onFailure.accept(failure);
        } finally {
            stopped.complete(null);
        }
    }

    private void decide(View view) {
        long start = System.nanoTime();
        for (Runnable observation = observations.poll(); observation != null; observation = observations.poll()) {
            observation.run();
        }
        decision = governor.decide(view.stats(), view.drawn(), view.now());
        decisionSeconds = (System.nanoTime() - start) * 1e-9;
        if (prospectsWanted) {
            prospectsWanted = false;
            prospects = governor.prospects();
        }
        view.decided().complete(null);
    }
}
