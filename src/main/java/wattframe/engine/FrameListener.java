package wattframe.engine;

import wattframe.frame.Blend;

/** Follows a control loop's frames, on the thread that draws. */
public interface FrameListener {
    FrameListener NONE = new FrameListener() {};

    default void beforeFrame(Blend blend) {}

    default void afterFrame(MeteredFrame frame) {}

    /** Returns the most that the last frame would have taken, had the listener not slowed the device down. */
    default double busyShareAtFullSpeed(double busyShare) {
        return busyShare;
    }

    /** Returns for how long after the first frame the listener may go on changing what the device draws. */
    default double settlingSeconds() {
        return 0;
    }

    /** Is told that the frames have paused or ended, so that the earlier ones say nothing of any that follow. */
    default void interrupted() {}
}
