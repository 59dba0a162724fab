package wattframe.engine;

import wattframe.frame.Blend;

/** Follows a control loop's frames, on the thread that draws. */
public interface FrameListener {
    FrameListener NONE = new FrameListener() {};

    default void beforeFrame(Blend blend) {}

    default void afterFrame(MeteredFrame frame) {}

    /** Is told that the frames have paused or ended, so that the earlier ones say nothing of any that follow. */
    default void interrupted() {}
}
