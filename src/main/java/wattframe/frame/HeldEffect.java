package wattframe.frame;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An effect that an engine can draw between two levels for as long as it likes, at a cost between theirs. A governor
 * spends on it what whole levels leave of a budget.
 *
 * @param effect its index in the space
 * @param steps from each of its levels to the next, best first
 * @param fixedWork at each level, the amount of the work that {@link PowerReading#fixedWorkSeconds} times, in any unit;
 *     empty if none is timed
 * @param surcharge what another effect adds to that work; null if none does
 */
public record HeldEffect(
        int effect,
        List<Step> steps,
        List<Double> fixedWork,
        @Nullable Surcharge surcharge) {
    /**
     * Cost and error go in a straight line to the next level's, after a jump on leaving the better level. A picture
     * that is resampled at all, for example, is at once blurred and needs one more pass.
     *
     * @param costJump as a share of the whole step, below 1; it is negative if the cost first rises
     * @param errorJump likewise
     * @param errorExponent null unless the error bends: then it follows this power of the way between the levels
     */
    public record Step(
            double costJump, double errorJump, @Nullable Double errorExponent) {
        /** Makes a step whose error goes in a straight line. */
        public Step(double costJump, double errorJump) {
            this(costJump, errorJump, null);
        }

        /** Refuses a jump that is no number or leaves nothing of the step, and an exponent that is not above zero. */
        public Step {
            if (!(Math.abs(costJump) < 1 && Math.abs(errorJump) < 1)) {
                throw new IllegalArgumentException("a jump must lie between -1 and 1: " + costJump + ", " + errorJump);
            }
            if (errorExponent != null && !(errorExponent > 0 && Double.isFinite(errorExponent))) {
                throw new IllegalArgumentException("an exponent must be above zero: " + errorExponent);
            }
        }
    }

    /**
     * More fixed work, which is done while another effect is on.
     *
     * @param effect that other one's index in the space
     * @param work at each level of the held effect, in the unit of the fixed work
     */
    public record Surcharge(int effect, List<Double> work) {
        /** Keeps a copy of the amounts. */
        public Surcharge {
            work = List.copyOf(work);
        }
    }

    /** Makes one whose fixed work depends on no other effect. */
    public HeldEffect(int effect, List<Step> steps, List<Double> fixedWork) {
        this(effect, steps, fixedWork, null);
    }

    /** Refuses fixed work, or a surcharge, that is not an amount above zero for each level. */
    public HeldEffect {
        steps = List.copyOf(steps);
        fixedWork = List.copyOf(fixedWork);
        if (!fixedWork.isEmpty()) {
            requireAmounts(fixedWork, steps.size() + 1);
        }
        if (surcharge != null) {
            requireAmounts(surcharge.work(), fixedWork.size());
        }
    }

    private static void requireAmounts(List<Double> amounts, int levels) {
        if (amounts.size() != levels || !amounts.stream().allMatch(work -> work > 0 && Double.isFinite(work))) {
            throw new IllegalArgumentException("fixed work must be above zero at every level: " + amounts);
        }
    }

    /** Returns the amount of fixed work in a frame at a setting, which is NaN if none is timed. */
    public double fixedWorkAt(Setting setting) {
        if (fixedWork.isEmpty()) {
            return Double.NaN;
        }
        int level = setting.level(effect);
        return surcharge != null && setting.fragmentShare(surcharge.effect()) > 0
                ? fixedWork.get(level) + surcharge.work().get(level)
                : fixedWork.get(level);
    }

    /** Refuses a space that lacks this effect, or in which it has other levels than its steps join. */
    public void requireOf(SettingSpace space) {
        if (effect < 0
                || effect >= space.effects().size()
                || steps.size() != space.cheapest().level(effect)) {
            throw new IllegalArgumentException("a held effect must be one of the space's, with a step for each level");
        }
        if (surcharge != null
                && (surcharge.effect() < 0
                        || surcharge.effect() >= space.effects().size())) {
            throw new IllegalArgumentException("a surcharge must be for one of the space's effects");
        }
    }
}
