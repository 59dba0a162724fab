package wattframe.render;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wattframe.frame.FrameStats;
import wattframe.gl.Gl;
import wattframe.gl.Owner;

/** The tallies of the frames that the GPU may still be working on. */
final class StatsQueue implements AutoCloseable {
    private static final int FRAMES_IN_FLIGHT = 4;

    private final Owner owner = new Owner();
    private final Deque<FrameCounters> free = new ArrayDeque<>();
    private final Deque<FrameCounters> inFlight = new ArrayDeque<>();

    /** Of the frame that was last polled. */
    Map<Integer, double[]> ringPixels = Map.of();

    StatsQueue(Gl gl) {
        for (int i = 0; i < FRAMES_IN_FLIGHT; i++) {
            free.add(owner.own(new FrameCounters(gl)));
        }
    }

    /** Null if the GPU is so far behind that this frame must go uncounted. */
    @Nullable
    FrameCounters open() {
        FrameCounters tally = free.poll();
        if (tally != null) {
            inFlight.add(tally);
        }
        return tally;
    }

    /** The newest frame that has finished since the last call. */
    @Nullable
    FrameStats poll() {
        FrameStats newest = null;
        while (!inFlight.isEmpty() && inFlight.getFirst().isReady()) {
            FrameCounters tally = inFlight.removeFirst();
            newest = tally.collect();
            ringPixels = tally.ringPixels();
            free.add(tally);
        }
        return newest;
    }

    void forget() {
        free.addAll(inFlight);
        inFlight.clear();
    }

    @Override
    public void close() {
        owner.close();
    }
}
