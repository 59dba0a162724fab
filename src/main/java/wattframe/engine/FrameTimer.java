package wattframe.engine;

import wattframe.gl.Gl;
import wattframe.meter.FrameCost;

/** Times frames in the way that suits the device. */
interface FrameTimer extends AutoCloseable {
    static FrameTimer suiting(Gl gl) {
        if (gl.isSoftware()) {
            return new SoftwareTimer(gl);
        }
        return gl.timerQueriesWork() ? new GpuTimer(gl) : new WallClockTimer(gl);
    }

    /** It waits for a GPU only if that is several frames behind. */
    void begin();

    /** Returns the work done since {@link #begin}, in seconds, or NaN on a GPU, which must not be waited for. */
    default double workSoFar() {
        return Double.NaN;
    }

    /** Returns the cost of the newest frame that has finished; it does not wait for a GPU whose timer works. */
    FrameCost end();

    /** Waits for the frames under way, and gives the last one's cost. */
    FrameCost await();

    @Override
    void close();
}
