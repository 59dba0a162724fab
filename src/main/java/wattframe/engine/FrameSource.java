package wattframe.engine;

import java.util.function.Supplier;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.meter.ExtraWork;
import wattframe.render.FrameInput;
import wattframe.render.view.ErrorSampler;

/** Where a control loop's frames come from: a renderer and its meter, a survey, or a simulation. */
public interface FrameSource {
    /** Draws a frame that nobody sees or meters, and waits for its statistics. */
    FrameStats preview(Approach approach, Setting setting);

    /** Returns the error of the frame just previewed, which the arguments repeat. */
    double errorOfPreview(FrameInput input, Setting setting);

    /**
     * Draws and meters one frame, without waiting for a GPU.
     *
     * @param start when the frame's interval starts
     * @param afterRender more work that is part of this frame's cost
     */
    MeteredFrame draw(
            FrameInput input, Blend blend, double start, double intervalSeconds, Supplier<ExtraWork> afterRender);

    /** The sampler may change from one frame to the next. */
    ErrorSampler sampler();

    /** Returns what the readings now include, beyond idle, that no setting controls. */
    default double otherLoadWatts() {
        return 0;
    }

    /** Tells whether the picture may still hold some of an earlier setting. */
    default boolean isFading() {
        return false;
    }

    /** Tells whether the readings are of the real world, and so also of whatever happened between frames. */
    default boolean needsRealTime() {
        return false;
    }
}
