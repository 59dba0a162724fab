package wattframe.engine;

import wattframe.gl.Gl;
import wattframe.meter.FrameCost;
import wattframe.task.AwakeClock;

/** Finishes each frame and takes the time that passed, for a GPU whose timer queries cannot be believed. */
final class WallClockTimer implements FrameTimer {
    private final Gl gl;
    private long nanosAtStart;
    private FrameCost last = new FrameCost(0, 0);

    WallClockTimer(Gl gl) {
        this.gl = gl;
    }

    @Override
    public void begin() {
        gl.finish();
        nanosAtStart = AwakeClock.SYSTEM.nanos();
    }

    @Override
    public FrameCost end() {
        gl.finish();
        double seconds = (AwakeClock.SYSTEM.nanos() - nanosAtStart) * 1e-9;
        last = new FrameCost(seconds, seconds);
        return last;
    }

    @Override
    public FrameCost await() {
        return last;
    }

    @Override
    public void close() {}
}
