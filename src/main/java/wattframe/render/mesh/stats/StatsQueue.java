package wattframe.render.mesh.stats;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wattframe.frame.FrameStats;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.render.mesh.effect.MeshEffect;

/** The counters of the frames that the GPU may still be working on. */
public final class StatsQueue implements AutoCloseable {
    public static final int FRAMES_IN_FLIGHT = 4;

    private final Owner owner = new Owner();
    private final RecentDemand recent = new RecentDemand();
    private final Deque<FrameCounters> free = new ArrayDeque<>();
    private final Deque<FrameCounters> inFlight = new ArrayDeque<>();

    /** For each effect that the frame last polled drew in zones, this has the pixels drawn at each level. */
    public final Map<MeshEffect, double[]> zonePixels = new LinkedHashMap<>();

    public StatsQueue(Gl gl, int frames) {
        for (int i = 0; i < frames; i++) {
            free.add(owner.own(new FrameCounters(gl)));
        }
    }

    /** Returns null if the GPU is so far behind that this frame must go uncounted. */
    @Nullable
    public FrameCounters open() {
        FrameCounters counters = free.poll();
        if (counters != null) {
            inFlight.add(counters);
        }
        return counters;
    }

    /** Returns the newest frame that has finished since the last call. */
    @Nullable
    public FrameStats poll() {
        return collect(false);
    }

    /** Waits by asking for the results, since on some drivers a fence is still unsignalled after {@code glFinish}. */
    public FrameStats await() {
        return Objects.requireNonNull(collect(true), "no frame is under way");
    }

    private @Nullable FrameStats collect(boolean waits) {
        FrameStats newest = null;
        while (!inFlight.isEmpty() && (waits || inFlight.getFirst().isReady())) {
            FrameCounters counters = inFlight.removeFirst();
            zonePixels.clear();
            newest = counters.collect(zonePixels, recent);
            free.add(counters);
        }
        return newest;
    }

    public void forget() {
        free.addAll(inFlight);
        inFlight.clear();
        recent.forget();
    }

    @Override
    public void close() {
        owner.close();
    }
}
