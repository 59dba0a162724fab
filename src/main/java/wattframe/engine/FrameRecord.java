package wattframe.engine;

import wattframe.frame.Blend;
import wattframe.governor.Decision;
import wattframe.render.FrameInput;

/**
 * All that is known of one frame when it has been drawn.
 *
 * @param time in seconds from the start of the run
 * @param decision the one that the frame was drawn under
 */
public record FrameRecord(
        double time, FrameInput input, Blend blend, Decision decision, double decisionSeconds, MeteredFrame metered) {}
