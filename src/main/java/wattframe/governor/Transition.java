package wattframe.governor;

import wattframe.frame.Blend;

/** Turns a stream of decisions into the levels of each frame. */
public interface Transition {
    /** Call this once a frame, with a time in seconds that never falls. */
    Blend blendAt(double now, Decision newest);
}
