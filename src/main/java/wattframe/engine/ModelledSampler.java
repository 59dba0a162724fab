package wattframe.engine;

import java.util.Objects;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.Setting;
import wattframe.render.FrameInput;
import wattframe.render.view.ErrorSampler;

/** Stands in for a reference where errors are looked up. It takes as many frames as drawing the slices would. */
public final class ModelledSampler implements ErrorSampler {
    private final ToIntFunction<FrameInput> sliceCounts;
    private final ToDoubleBiFunction<FrameInput, Blend> errors;
    private @Nullable ErrorSample pending;
    private int slices;
    private int slicesLeft;

    /** The count is of the best setting's picture, without the error pass. */
    public ModelledSampler(ToIntFunction<FrameInput> sliceCounts, ToDoubleBiFunction<FrameInput, Blend> errors) {
        this.sliceCounts = sliceCounts;
        this.errors = errors;
    }

    @Override
    public void beginSample(FrameInput input, Blend blend, boolean justRendered, double time) {
        pending = new ErrorSample(blend.nearest(), errors.applyAsDouble(input, blend), time, blend);
        slices = sliceCounts.applyAsInt(input) + 1;
        slicesLeft = justRendered ? slices : 2 * slices - 1;
    }

    /** Returns the setting whose picture the next slice is of, while a sample is under way. */
    public Setting settingOfNextSlice() {
        Setting sampled = Objects.requireNonNull(pending).setting();
        return slicesLeft > slices ? sampled : sampled.space().best();
    }

    @Override
    public boolean isSampling() {
        return pending != null;
    }

    @Override
    public void abandonSample() {
        pending = null;
    }

    @Override
    public int slices() {
        return slices;
    }

    @Override
    public double nextSliceShare() {
        return slicesLeft > 0 ? 1.0 / slices : 0;
    }

    @Override
    public @Nullable ErrorSample advance() {
        ErrorSample ready = slicesLeft-- > 0 ? null : pending;
        if (ready != null) {
            pending = null;
        }
        return ready;
    }
}
