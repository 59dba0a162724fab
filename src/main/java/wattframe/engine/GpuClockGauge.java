package wattframe.engine;

import java.util.List;
import java.util.stream.DoubleStream;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Query;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.ScreenTriangle;
import wattframe.image.Size;
import wattframe.meter.ClockGauge;

/** Times a small fixed workload now and then, against its time in a burst that drove the clock to the top. */
public final class GpuClockGauge implements ClockGauge {
    private static final Size SIZE = new Size(512, 512);
    // Long against a timer's resolution, yet a thousandth of the time between probes.
    private static final double PROBE_SECONDS = 0.2e-3;
    private static final double PROBE_EVERY_SECONDS = 0.2;
    private static final double BURST_SECONDS = 0.4;
    private static final int DRAWS_AHEAD = 8;
    private static final int MAX_STEPS = 1 << 14;

    private final Gl gl;
    private final Owner owner = new Owner();
    private final Framebuffer target;
    private final Program program;
    private final ScreenTriangle triangle;
    private final Query timer;
    private final double topClockSeconds;
    // The median of three ignores a probe that another program's work interrupted.
    private final double[] recentShares = {1, 1, 1};
    private int probes;
    private int steps = 8;
    private boolean inFlight;
    private double probedAt = Double.NEGATIVE_INFINITY;
    private double share = 1;

    /** Saturates the GPU for about half a second. */
    public GpuClockGauge(Gl gl) {
        this.gl = gl;
        target = owner.own(RenderTarget.create(gl, "clock gauge", Format.RGBA8, SIZE, Sampling.TEXELS))
                .framebuffer();
        program = owner.own(new Program(gl, "screen.vert", List.of("gauge/arithmetic.frag"), List.of()));
        triangle = owner.own(new ScreenTriangle(gl));
        timer = owner.own(Query.nanoseconds(gl));
        topClockSeconds = burst();
    }

    @Override
    public double clockShare(double now) {
        if (inFlight && timer.isReady()) {
            inFlight = false;
            recentShares[probes++ % recentShares.length] = Math.min(1, topClockSeconds / timedSeconds());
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
            if (secondsUnderLoad() < PROBE_SECONDS && steps < MAX_STEPS) {
                steps *= 2;
            }
        }
        return Statistics.median(DoubleStream.generate(this::secondsUnderLoad).limit(5));
    }

    private double secondsUnderLoad() {
        for (int i = 0; i < DRAWS_AHEAD; i++) {
            draw();
        }
        probe();
        return timedSeconds();
    }

    private void probe() {
        // The target is bound first, so that the end of the pass before is not timed with it.
        target.bind();
        timer.begin();
        draw();
        timer.end();
    }

    private double timedSeconds() {
        return Math.max(1, timer.result()) * 1e-9;
    }

    private void draw() {
        target.bind();
        // The draws are blended, or a tiling GPU would skip every draw that the next one hides.
        Pipeline.ACCUMULATE.apply();
        program.use();
        program.set("steps", steps);
        triangle.draw();
    }

    @Override
    public void close() {
        owner.close();
    }
}
