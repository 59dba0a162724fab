package wattframe.engine;

import wattframe.gl.Gl;
import wattframe.meter.FrameCost;
import wattframe.meter.RasteriserClock;
import wattframe.task.AwakeClock;

/** A software rasteriser's timer queries are useless, so its frames are finished and their CPU time taken. */
final class SoftwareTimer implements FrameTimer {
    private final Gl gl;
    private final RasteriserClock clock = new RasteriserClock();
    private double cpuAtStart;
    private long nanosAtStart;
    private FrameCost last = new FrameCost(0, 0);

    SoftwareTimer(Gl gl) {
        this.gl = gl;
    }

    @Override
    public void begin() {
        gl.finish();
        cpuAtStart = clock.seconds();
        nanosAtStart = AwakeClock.SYSTEM.nanos();
    }

    @Override
    public double workSoFar() {
        gl.finish();
        return clock.seconds() - cpuAtStart;
    }

    @Override
    public FrameCost end() {
        gl.finish();
        last = new FrameCost(clock.seconds() - cpuAtStart, (AwakeClock.SYSTEM.nanos() - nanosAtStart) * 1e-9);
        return last;
    }

    @Override
    public FrameCost await() {
        return last;
    }

    @Override
    public void close() {
        clock.close();
    }
}
