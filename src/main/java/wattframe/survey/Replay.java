package wattframe.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.governor.Decision;
import wattframe.governor.Governor;
import wattframe.governor.Transition;
import wattframe.meter.CpuTimeMeter;
import wattframe.render.Effects;

/**
 * The frame loop with a survey in place of the renderer. The governor sees what it would see live: statistics, a noisy
 * meter, and error samples that come late and cost power. What is logged are the averaged costs.
 */
public final class Replay {
    /** The share of its interval that the dearest frame may take before the device is taken to be faster. */
    private static final double LONGEST_FRAME = 0.7;

    private final SurveyTable table;
    private final double framesPerSecond;
    private final double speedUp;

    /** The watts include idle, and the frame's share of a reference. */
    public record Step(
            double time,
            Blend blend,
            Decision decision,
            double decisionSeconds,
            double watts,
            double busySeconds,
            double error) {}

    public Replay(SurveyTable table, double framesPerSecond) {
        this.table = table;
        this.framesPerSecond = framesPerSecond;
        double costliest = IntStream.range(0, table.survey().views().size())
                .mapToDouble(view -> table.workSeconds(
                        table.timeOf(view), Effects.SPACE.best().asBlend()))
                .max()
                .orElseThrow();
        speedUp = Math.max(1, costliest * table.busyOverWork() * framesPerSecond / LONGEST_FRAME);
    }

    public SurveyTable table() {
        return table;
    }

    public double framesPerSecond() {
        return framesPerSecond;
    }

    /** How many times the cores the device is taken to have, so that every setting holds the frame rate. */
    public double speedUp() {
        return speedUp;
    }

    public double idleWatts() {
        return watts(table.idleWorkSeconds());
    }

    public double watts(double time, Blend blend) {
        return watts(table.workSeconds(time, blend));
    }

    /** The mean over the frames of so many seconds. */
    public double mean(double seconds, DoubleUnaryOperator atTime) {
        return Statistics.mean(IntStream.range(0, frames(seconds))
                .mapToDouble(frame -> atTime.applyAsDouble(frame / framesPerSecond)));
    }

    /**
     * Flies the path.
     *
     * @param seed chooses where the recorded noise starts
     * @param metered whether the governor hears the meter
     */
    public List<Step> fly(Governor governor, double seconds, long seed, boolean metered) {
        Setting safe = governor.goal().worst();
        if (governor.policy().wantsErrorSample(safe)) {
            governor.observe(new ErrorSample(safe, table.error(0, safe.asBlend())));
        }
        Decision decision = governor.decide(table.stats(0, safe), safe.asBlend(), 0);
        Transition transition = governor.policy().newTransition(decision.setting());
        ReplayedReference reference = new ReplayedReference(table, governor);
        long firstNoise = new Random(seed).nextInt();
        double interval = 1 / framesPerSecond;
        List<Step> steps = new ArrayList<>();
        for (int frame = 0; frame < frames(seconds); frame++) {
            double now = frame / framesPerSecond;
            Blend blend = transition.blendAt(now, decision);
            double work = table.workSeconds(now, blend) + reference.advance(now, blend);
            double busy = work * table.busyOverWork() / speedUp;
            double noise = table.noise(firstNoise + frame);
            FrameStats stats = table.stats(now, blend.nearest());
            if (metered) {
                governor.observe(new PowerReading(now + interval, watts(work * noise), interval, WattKind.ESTIMATED));
            }
            governor.observeBusyShare(busy * noise / interval);
            long start = System.nanoTime();
            Decision next = governor.decide(stats, blend, now + interval);
            steps.add(new Step(
                    now,
                    blend,
                    decision,
                    (System.nanoTime() - start) * 1e-9,
                    watts(work),
                    busy,
                    table.error(now, blend)));
            decision = next;
        }
        return steps;
    }

    private int frames(double seconds) {
        return (int) Math.ceil(seconds * framesPerSecond - 1e-9);
    }

    private double watts(double workSeconds) {
        return CpuTimeMeter.WATTS_PER_CORE * workSeconds * framesPerSecond;
    }
}
