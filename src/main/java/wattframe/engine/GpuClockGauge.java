package wattframe.engine;

import java.util.stream.DoubleStream;
import wattframe.gl.FixedWorkload;
import wattframe.gl.Gl;
import wattframe.meter.ClockGauge;

/** Times a small fixed workload now and then, against its time in a burst that drove the clock to the top. */
public final class GpuClockGauge implements ClockGauge {
    // Long against a timer's resolution, yet a small part of the time between probes.
    private static final double PROBE_SECONDS = 0.2e-3;
    private static final double PROBE_EVERY_SECONDS = 0.2;
    private static final double BURST_SECONDS = 0.4;
    private static final int DRAWS_AHEAD = 8;

    private final Gl gl;
    private final FixedWorkload workload;
    private final double topClockSeconds;
    // The median of three ignores a probe that another program's work interrupted.
    private final double[] recentShares = {1, 1, 1};

    private int probes;
    private boolean inFlight;
    private double probedAt = Double.NEGATIVE_INFINITY;
    private double share = 1;

    /** Saturates the GPU for about half a second. It needs {@link Gl#timerQueriesWork}. */
    public GpuClockGauge(Gl gl) {
        this.gl = gl;
        workload = new FixedWorkload(gl);
        topClockSeconds = burst();
    }

    @Override
    public double clockShare(double now) {
        if (inFlight && workload.isTimeReady()) {
            inFlight = false;
            recentShares[probes++ % recentShares.length] = Math.min(1, topClockSeconds / workload.timedSeconds());
            share = Statistics.median(DoubleStream.of(recentShares));
        }
        // Each run starts its clock again, so time can also go back.
        if (!inFlight && Math.abs(now - probedAt) >= PROBE_EVERY_SECONDS) {
            probe();
            gl.flush();
            inFlight = true;
            probedAt = now;
        }
        return share;
    }

    /** Grows the workload to suit the GPU while the clock climbs, and returns its time at the top. */
    private double burst() {
        long startNanos = System.nanoTime();
        while ((System.nanoTime() - startNanos) * 1e-9 < BURST_SECONDS) {
            if (secondsUnderLoad() < PROBE_SECONDS) {
                workload.lengthen();
            }
        }
        return Statistics.median(DoubleStream.generate(this::secondsUnderLoad).limit(5));
    }

    private double secondsUnderLoad() {
        workload.draw(DRAWS_AHEAD);
        probe();
        return workload.timedSeconds();
    }

    /** Some drivers start a timer before earlier work has ended. The first of two then takes that wait on itself. */
    private void probe() {
        workload.drawTimed(1);
        workload.drawTimed(1);
    }

    @Override
    public void close() {
        workload.close();
    }
}
