package wattframe.frame;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of work that an engine counts, beyond the paper's draws, vertices and fragments: texture taps, say.
 *
 * @param effect the effect whose level decides what one unit costs, if any does
 * @param onScreen whether the count shrinks with the resolution
 * @param scaleShares null unless the count follows the resolution in a way of its own: then it has, for each level of
 *     the space's one {@link Effect.Kind#SCALE} effect, what the count is multiplied by, in place of {@code onScreen}
 */
public record Counter(
        String name,
        @Nullable String effect,
        boolean onScreen,
        @Nullable List<Double> scaleShares) {
    /** Refuses a share that is negative or no number. */
    public Counter {
        scaleShares = scaleShares == null ? null : List.copyOf(scaleShares);
        if (scaleShares != null && !scaleShares.stream().allMatch(Counts::isAmount)) {
            throw new IllegalArgumentException("the shares of " + name + " must be numbers from zero up");
        }
    }

    /** Describes a count that follows the rendered pixels, or does not follow the resolution at all. */
    public Counter(String name, @Nullable String effect, boolean onScreen) {
        this(name, effect, onScreen, null);
    }
}
