package wattframe.governor;

import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.HeldEffect;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;

/** Picks a setting from a forecast. One thread decides; {@link #newTransition} is for the thread that draws. */
public interface Policy {
    /** Corrects its predictions from the meter, holds the frame rate too, settles, and eases between settings. */
    static Policy adaptive(SettingSpace space) {
        return new AdaptivePolicy(space, null, SceneMemory.NONE, false);
    }

    /**
     * Returns the adaptive policy for an engine that may be far from its models. It starts well under the budget, and
     * rises as the meter confirms them.
     *
     * @param held the effect to spend the rest of a budget on, which the engine draws as {@link Decision#blend} says;
     *     null for whole settings alone
     * @param memory what an earlier run learned of the scene, or {@link SceneMemory#NONE}
     */
    static Policy adaptive(SettingSpace space, @Nullable HeldEffect held, SceneMemory memory) {
        return new AdaptivePolicy(space, held, memory, true);
    }

    /** Returns the PowerNet paper's policy: Algorithm 1, then Equation 7 over two seconds. It knows only budgets. */
    static Policy powerNet() {
        return new PowerNetPolicy();
    }

    /** Holds one setting, whatever the goal. */
    static Policy fixed(Setting setting) {
        return new FixedPolicy(setting);
    }

    /**
     * Chooses for the view that was forecast.
     *
     * @param drawn what is on the screen now
     * @param now in seconds
     */
    Decision decide(Forecast forecast, Goal goal, Blend drawn, double now);

    /**
     * Returns the watts that it expects of a setting, after any correction of its own. It is asked just after a
     * decision.
     */
    default double expectedWatts(Forecast forecast, Setting setting) {
        return forecast.watts(setting);
    }

    /** Returns the error that it expects of a setting, after any correction of its own. */
    default double expectedError(Forecast forecast, Setting setting) {
        return forecast.error(setting);
    }

    /** Returns how this policy's choices reach the screen. */
    Transition newTransition(Setting start);

    /** Returns whether an error sample at this setting is worth a reference frame. Any thread may ask. */
    default boolean wantsErrorSample(Setting drawn) {
        return true;
    }

    /** Returns how many frames should pass from one error sample to the next. Any thread may ask. */
    default int framesPerErrorSample() {
        return Governor.FRAMES_PER_ERROR_SAMPLE;
    }

    /** The thread that draws asks this once a sample. Any setting but the drawn one costs a second picture. */
    default Setting settingToSample(Setting drawn) {
        return drawn;
    }

    /**
     * Returns whether the reference should take the whole interval, as a steady load, or be done soon. Any thread may
     * ask.
     */
    default boolean spreadsReference() {
        return false;
    }

    /** Returns what it has learned of the scene, for a later run to start from. No decision may be under way. */
    default SceneMemory memory() {
        return SceneMemory.NONE;
    }

    /** Takes the share of its interval that the last frame really took. */
    default void observeBusyShare(double share) {}

    /** Takes a reading of the meter. A policy that relies on its models alone ignores it. */
    default void observe(PowerReading reading) {}

    /** Takes each measured error, which the quality model is told of too. */
    default void observe(ErrorSample sample) {}
}
