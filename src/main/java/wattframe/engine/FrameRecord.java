package wattframe.engine;

import wattframe.frame.Blend;
import wattframe.governor.Decision;
import wattframe.render.FrameInput;

/**
 * All that is known of one frame when it has been drawn.
 *
 * @param time in seconds from the start of the run
 * @param ticks how many it shows for, which is more than one under a lowered frame rate
 * @param decision the one that the frame was drawn under
 */
public record FrameRecord(
        double time,
        int ticks,
        FrameInput input,
        Blend blend,
        Decision decision,
        double decisionSeconds,
        MeteredFrame metered) {}
