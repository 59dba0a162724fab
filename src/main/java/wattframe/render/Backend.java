package wattframe.render;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import wattframe.cost.WorkPrices;
import wattframe.frame.HeldEffect;
import wattframe.frame.SettingSpace;
import wattframe.gl.Gl;
import wattframe.scene.Scene;

/** A kind of renderer. It gets the governor, calibration, benchmarks and the viewer by implementing this. */
public interface Backend {
    /** The name tells its profiles and its folder of models from those of other backends. */
    String name();

    /** Every effect in the space has the levels {@code max}, {@code mid} and {@code min}. */
    SettingSpace space();

    /** Returns an effect's name in words that a visitor understands. */
    default String titleOf(int effect) {
        return space().effects().get(effect).name();
    }

    /** Returns the effect that may stay between two levels, if there is one. */
    default @Nullable HeldEffect heldEffect() {
        return null;
    }

    /** Returns the effect whose level is a pruning ratio, if there is one. Foveation chooses that in fine steps. */
    default OptionalInt pruningEffect() {
        return OptionalInt.empty();
    }

    /** Tells whether its error hints know nothing of the picture's contrast, and so are scaled to each scene. */
    default boolean needsHintScale() {
        return false;
    }

    List<PassInfo> passes();

    WorkPrices prices();

    Fingerprint fingerprint();

    /** Generates a scene for models to learn from. Its path has unrelated views at 0, 1 and 2 seconds. */
    Scene trainingScene(long seed);

    /** The new renderer has no scene until one is loaded. */
    Renderer newRenderer(Gl gl);
}
