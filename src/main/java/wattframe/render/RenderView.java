package wattframe.render;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.RenderTarget;

/**
 * One picture's targets, caches and history. The live picture, the reference, a comparison and each scored run have a
 * view of their own, so a pass may keep state from frame to frame in it.
 */
public interface RenderView extends AutoCloseable {
    /** Forgets all earlier frames, so that the next is drawn from nothing and its statistics are its own. */
    void reset();

    /** Leaves its caches about as these frames would, at less cost than drawing them. The output is then undefined. */
    default void prime(List<FrameInput> inputs, Blend blend, ViewExtension extension) {}

    /** Tells whether the last picture differs from one drawn from nothing, which a few more frames would mend. */
    default boolean isSettling() {
        return false;
    }

    /**
     * Issues one frame. It neither waits for the GPU nor allocates on it.
     *
     * @param afterPass takes the name of each pass that was issued; the first one's work includes the culling
     */
    void render(FrameInput input, Blend blend, ViewExtension extension, Consumer<String> afterPass);

    default void render(FrameInput input, Blend blend) {
        render(input, blend, ViewExtension.NONE, pass -> {});
    }

    /** Prepares a frame that will be drawn in slices of similar cost, and returns how many there are. */
    int beginSlices(FrameInput input, Blend blend, ViewExtension extension);

    /** Drawing every slice in order gives the same picture as {@link #render}. */
    void drawSlice(int index);

    /** Draws the input from nothing at each setting in turn. A backend may share work between them. */
    default void renderEverySetting(FrameInput input, SettingSpace space, Consumer<Setting> afterFrame) {
        for (Setting setting : space.settings()) {
            reset();
            render(input, setting.asBlend());
            afterFrame.accept(setting);
        }
    }

    /** The last frame is here, in display values. */
    RenderTarget output();

    /** Returns the statistics of the newest frame that the GPU has finished since the last call, if there is one. */
    @Nullable
    FrameStats pollStats();

    /** Waits for the frames under way, of which there must be one, and returns the newest one's statistics. */
    FrameStats awaitStats();

    /**
     * Returns how much more the frame last polled did than one without zones. The amounts are negative for a saving.
     */
    default Operations zoneOperations(FrameStats stats, Blend blend) {
        return Operations.NONE;
    }

    @Override
    void close();
}
