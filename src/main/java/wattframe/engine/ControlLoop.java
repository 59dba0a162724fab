package wattframe.engine;

import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.governor.Decision;
import wattframe.governor.Governor;
import wattframe.governor.GovernorThread;
import wattframe.governor.Policy;
import wattframe.governor.Prospects;
import wattframe.governor.Transition;
import wattframe.io.Decimal;
import wattframe.meter.ExtraWork;
import wattframe.render.FrameInput;
import wattframe.render.view.ErrorSampler;
import wattframe.task.Progress;

/** Takes the newest decision, has a frame drawn, and tells the governor what was drawn and what it cost. */
public final class ControlLoop implements AutoCloseable {
    /** A spread reference still ends a little early, so that its result is back before the next one begins. */
    private static final double SPREAD_SHARE = 0.95;

    private static final double PROSPECT_SECONDS = 0.25;

    private final FrameSource frames;
    private final FrameListener listener;
    private final FramePacer pacer;
    private final Progress progress;
    private final Policy policy;
    private final GovernorThread governor;
    private final Transition transition;
    private int framesSinceSample;
    private int slicesDrawn;
    private double otherLoadWatts;
    private double lastEnd;
    private double trustedFrom = Double.NEGATIVE_INFINITY;
    private boolean metersFramesAlone = true;
    private boolean metersSuspension;
    private double prospectsDue;
    private @Nullable Prospects prospects;
    private @Nullable ErrorSample newestSample;

    /** Measures the first view and decides on it, so that the very first frame is drawn within the budget. */
    public ControlLoop(
            FrameSource frames,
            FrameListener listener,
            FramePacer pacer,
            Governor toRun,
            FrameInput start,
            Progress progress) {
        this.frames = frames;
        this.listener = listener;
        this.pacer = pacer;
        this.progress = progress;
        policy = toRun.policy();
        Setting safe = toRun.goal().worst();
        governor = new GovernorThread(
                toRun,
                failure -> progress.note(
                        "warning: the governor stopped (" + failure + "); drawing at " + safe + " from here on"));
        try {
            FrameStats view = frames.preview(Approach.still(start), safe);
            if (policy.wantsErrorSample(safe)) {
                governor.observe(new ErrorSample(safe, frames.errorOfPreview(start, safe)));
            }
            submit(view, safe.asBlend(), 0);
            transition = policy.newTransition(governor.awaitDecision().setting());
        } catch (RuntimeException | Error failure) {
            governor.close();
            throw failure;
        }
    }

    /** Draws a frame at each tick for so many seconds, with nothing shown. */
    public void run(double seconds, DoubleFunction<FrameInput> inputAt, Consumer<FrameRecord> afterFrame) {
        runWhile(seconds, inputAt, frame -> {
            afterFrame.accept(frame);
            return true;
        });
    }

    /** Runs as {@link #run} does, but ends at the first frame that is not accepted. */
    public void runWhile(double seconds, DoubleFunction<FrameInput> inputAt, Predicate<FrameRecord> afterFrame) {
        double now = pacer.awaitTick();
        while (now < seconds && afterFrame.test(frame(now, inputAt.apply(now), () -> {}))) {
            now = pacer.awaitTick();
        }
    }

    /**
     * Draws the frame of a tick.
     *
     * @param present shows the picture; it is part of the frame's cost, and must not wait for a display
     */
    public FrameRecord frame(double now, FrameInput input, Runnable present) {
        Decision decision = governor.decision();
        Blend blend = transition.blendAt(now, decision);
        int ticks = pacer.showFor(decision.frameShare());
        // A late frame stands for all the time since the one before ended.
        double start = lastEnd > 0 ? lastEnd : now;
        lastEnd = now + ticks * pacer.intervalSeconds();
        listener.beforeFrame(blend);
        MeteredFrame metered = frames.draw(input, blend, start, lastEnd - start, () -> {
            double referenceShare = sampleError(input, blend, decision, now);
            present.run();
            return ExtraWork.reference(referenceShare);
        });
        noteSuspension();
        listener.afterFrame(metered);

        PowerReading reading = metered.reading();
        if (reading != null) {
            metersFramesAlone = reading.time() - reading.windowSeconds() >= trustedFrom;
            if (metersFramesAlone) {
                governor.observe(reading);
            }
        }
        metersSuspension &= !metersFramesAlone;
        if (now >= trustedFrom) {
            governor.observeBusyShare(
                    listener.busyShareAtFullSpeed(metered.cost().busySeconds() / pacer.intervalSeconds()));
        }
        submit(metered.stats(), blend, lastEnd);
        if (!pacer.isPaced()) {
            // On a fixed time step the rest of the interval, in which the governor would decide, takes no time.
            governor.awaitDecision();
        }
        return new FrameRecord(
                now,
                ticks,
                input,
                blend,
                decision,
                governor.decisionSeconds(),
                metersSuspension ? metered.withoutReading() : metered);
    }

    private void noteSuspension() {
        double seconds = pacer.takeSuspendedSeconds();
        if (seconds > 0) {
            progress.note(Decimal.format("Wattframe was suspended for %.0f s, which its figures leave out.", seconds));
            noteInterruption();
            metersSuspension = true;
        }
    }

    /**
     * Says that the device rests, or does other work, between the last frame and the next. A sensor goes on telling of
     * that for a while, and the governor must not take it for what its frames cost.
     */
    public void noteInterruption() {
        listener.interrupted();
        if (frames.needsRealTime()) {
            trustedFrom = Math.max(lastEnd, pacer.intervalSeconds()) + SteadyStateReading.SETTLE_SECONDS;
            metersFramesAlone = false;
        }
    }

    /** Tells whether the newest reading is of these frames and nothing else. */
    public boolean metersFramesAlone() {
        return metersFramesAlone;
    }

    /** Tells whether the last picture would change if the same input were drawn again under the same decision. */
    public boolean isEasing(FrameRecord last) {
        return frames.isFading() || !last.blend().equals(governor.decision().blend());
    }

    /** They are renewed only a few times a second, since making them is work for the governor. */
    public @Nullable Prospects prospects() {
        if (lastEnd >= prospectsDue) {
            prospectsDue = lastEnd + PROSPECT_SECONDS;
            prospects = governor.prospects();
        }
        return prospects;
    }

    public @Nullable ErrorSample newestErrorSample() {
        return newestSample;
    }

    private void submit(FrameStats view, Blend drawn, double now) {
        double watts = frames.otherLoadWatts();
        if (watts != otherLoadWatts) {
            otherLoadWatts = watts;
            governor.observeOtherLoad(watts);
        }
        governor.submit(view, drawn, now);
    }

    /** Returns the share of a reference frame that it drew. */
    private double sampleError(FrameInput input, Blend blend, Decision decision, double now) {
        ErrorSampler sampler = frames.sampler();
        int period = policy.framesPerErrorSample();
        framesSinceSample++;
        if (sampler.isSampling()) {
            if (policy.spreadsReference()
                    && slicesDrawn >= sampler.slices() * framesSinceSample / (SPREAD_SHARE * period)) {
                return 0;
            }
            slicesDrawn++;
            double share = sampler.nextSliceShare();
            ErrorSample sample = sampler.advance();
            if (sample != null) {
                newestSample = sample;
                governor.observe(sample);
            }
            return share;
        }
        if (framesSinceSample >= period
                && (blend.isSettled() || blend.equals(decision.blend()))
                && !frames.isFading()
                && policy.wantsErrorSample(blend.nearest())) {
            Setting sampled = policy.settingToSample(blend.nearest());
            boolean isDrawn = sampled.equals(blend.nearest());
            sampler.beginSample(input, isDrawn ? blend : sampled.asBlend(), isDrawn, now);
            framesSinceSample = 0;
            slicesDrawn = 0;
        }
        return 0;
    }

    @Override
    public void close() {
        governor.close();
        frames.sampler().abandonSample();
        listener.interrupted();
    }
}
