package wattframe.engine;

import wattframe.gl.Gl;
import wattframe.meter.FrameCost;

/** Times frames in the way that suits the device. */
interface FrameTimer extends AutoCloseable {
    static FrameTimer suiting(Gl gl) {
        return gl.isSoftware() ? new SoftwareTimer(gl) : new GpuTimer(gl);
    }

    void begin();

    /** Returns the cost of the newest frame that has finished; it never waits for a GPU. */
    FrameCost end();

    /** Waits for the frames under way, and gives the last one's cost. */
    FrameCost await();

    @Override
    void close();
}
