package wattframe.render.view;

import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.render.FrameInput;

/** Measures a blend's error against the best setting, a slice of the work at a time. */
public interface ErrorSampler {
    /**
     * Starts a sample.
     *
     * @param justRendered whether the last frame was of this input and blend; if not, that is drawn first, in slices
     * @param time when the sample was begun, on the governor's clock
     */
    void beginSample(FrameInput input, Blend blend, boolean justRendered, double time);

    boolean isSampling();

    void abandonSample();

    /** Returns how many calls of {@link #advance} the best setting's picture takes, in the sample under way. */
    int slices();

    /** Returns roughly the share of a whole picture that the next {@link #advance} draws. */
    double nextSliceShare();

    /** Draws the next slice, if there is one. It returns the sample once, when that is ready, and never waits. */
    @Nullable
    ErrorSample advance();
}
