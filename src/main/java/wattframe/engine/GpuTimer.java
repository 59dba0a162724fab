package wattframe.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Query;
import wattframe.meter.FrameCost;

/** Timer queries, read a few frames late. */
final class GpuTimer implements FrameTimer {
    private static final int FRAMES_IN_FLIGHT = 4;

    private final Gl gl;
    private final Owner owner = new Owner();
    private final Deque<Query> free = new ArrayDeque<>();
    private final Deque<Query> inFlight = new ArrayDeque<>();

    private FrameCost newest = new FrameCost(0, 0);

    GpuTimer(Gl gl) {
        this.gl = gl;
        for (int i = 0; i < FRAMES_IN_FLIGHT; i++) {
            free.add(owner.own(Query.nanoseconds(gl)));
        }
    }

    @Override
    public void begin() {
        // With no window, nothing else keeps the loop from running ever further ahead of a slow GPU.
        if (free.isEmpty()) {
            collectOldest();
        }
        free.getFirst().begin();
    }

    @Override
    public FrameCost end() {
        free.getFirst().end();
        inFlight.add(free.removeFirst());
        // With no window there is no swap, and nothing else would start the GPU before the loop sleeps.
        gl.flush();
        while (!inFlight.isEmpty() && inFlight.getFirst().isReady()) {
            collectOldest();
        }
        return newest;
    }

    @Override
    public FrameCost await() {
        while (!inFlight.isEmpty()) {
            collectOldest();
        }
        return newest;
    }

    private void collectOldest() {
        Query query = inFlight.removeFirst();
        double seconds = query.result() * 1e-9;
        newest = new FrameCost(seconds, seconds);
        free.add(query);
    }

    @Override
    public void close() {
        owner.close();
    }
}
