package wattframe.engine;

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
import wattframe.render.Reference;
import wattframe.render.Renderer;
import wattframe.scene.Camera;
import wattframe.task.Progress;

/** The frame loop's body: takes the newest decision, draws, and tells the governor what was drawn and what it cost. */
public final class ControlLoop implements AutoCloseable {
    /** A spread reference still ends a little early, so that its result is back before the next one begins. */
    public static final double SPREAD_FRAMES = 0.95 * Governor.FRAMES_PER_ERROR_SAMPLE;

    private final MeteredRenderer rig;
    private final FramePacer pacer;
    private final Policy policy;
    private final GovernorThread governor;
    private final Transition transition;
    private int framesSinceSample;
    private int slicesDrawn;
    private double lastTime = Double.NEGATIVE_INFINITY;
    private double trustedFrom = Double.NEGATIVE_INFINITY;
    private boolean metersFramesAlone = true;
    private @Nullable ErrorSample newestSample;

    /** Measures the first view and decides on it, so that the very first frame is drawn within the budget. */
    public ControlLoop(MeteredRenderer rig, FramePacer pacer, Governor governorToRun, Camera start, Progress progress) {
        this.rig = rig;
        this.pacer = pacer;
        policy = governorToRun.policy();
        Setting safe = governorToRun.goal().worst();
        governor = new GovernorThread(
                governorToRun,
                failure -> progress.note(
                        "warning: the governor stopped (" + failure + "); drawing at " + safe + " from here on"));

        Renderer renderer = rig.renderer();
        FrameStats view = renderer.renderAndWait(start, safe.asBlend());
        if (policy.wantsErrorSample(safe)) {
            renderer.reference().draw(start);
            governor.observe(new ErrorSample(safe, renderer.reference().errorOfLastFrame()));
        }
        governor.observeOtherLoad(rig.measurePictureWatts());
        governor.submit(view, safe.asBlend(), 0);
        transition = policy.newTransition(governor.awaitDecision().setting());
    }

    /**
     * Draws the frame of a tick.
     *
     * @param present shows the renderer's output; it is part of the frame's cost, and must not wait for a display
     */
    public FrameRecord frame(double now, Camera camera, Runnable present) {
        Decision decision = governor.decision();
        Blend blend = transition.blendAt(now, decision);
        // A late frame stands for all the time since the one before.
        double interval = lastTime < 0 ? pacer.intervalSeconds() : now - lastTime;
        lastTime = now;
        MeteredFrame metered = rig.draw(camera, blend, now + pacer.intervalSeconds() - interval, interval, () -> {
            double referenceShare = sampleError(camera, blend, now);
            present.run();
            return referenceShare;
        });

        if (rig.panel() != null) {
            governor.observeOtherLoad(rig.pictureWatts());
        }
        PowerReading reading = metered.reading();
        if (reading != null) {
            metersFramesAlone = reading.time() - reading.windowSeconds() >= trustedFrom;
            if (metersFramesAlone) {
                governor.observe(reading);
            }
        }
        if (now >= trustedFrom) {
            governor.observeBusyShare(metered.cost().busySeconds() / pacer.intervalSeconds());
        }
        governor.submit(metered.stats(), blend, now + pacer.intervalSeconds());
        if (!pacer.isPaced()) {
            // On a fixed time step the rest of the interval, in which the governor would decide, takes no time.
            governor.awaitDecision();
        }
        return new FrameRecord(now, camera, blend, decision, governor.decisionSeconds(), metered);
    }

    /**
     * Says that since the last frame the device has rested, or done other work. A sensor goes on telling of that for a
     * while, and the governor must not take it for what its frames cost.
     */
    public void noteInterruption() {
        if (rig.meter().needsRealTime()) {
            trustedFrom = Math.max(0, lastTime) + pacer.intervalSeconds() + SteadyStateReading.SETTLE_SECONDS;
            metersFramesAlone = false;
        }
    }

    /** Whether the newest reading is of these frames and nothing else. */
    public boolean metersFramesAlone() {
        return metersFramesAlone;
    }

    /** Whether the last picture would change if the same camera were drawn again under the same decision. */
    public boolean isEasing(FrameRecord last) {
        return rig.isFading()
                || !last.blend().equals(governor.decision().setting().asBlend());
    }

    public @Nullable Prospects prospects() {
        return governor.prospects();
    }

    public @Nullable ErrorSample newestErrorSample() {
        return newestSample;
    }

    /** Returns the share of a reference frame that it drew. */
    private double sampleError(Camera camera, Blend blend, double now) {
        Reference reference = rig.renderer().reference();
        framesSinceSample++;
        if (reference.isSampling()) {
            if (policy.spreadsReference() && slicesDrawn >= reference.slices() * framesSinceSample / SPREAD_FRAMES) {
                return 0;
            }
            slicesDrawn++;
            double share = reference.nextSliceShare();
            ErrorSample sample = reference.advance();
            if (sample != null) {
                newestSample = sample;
                governor.observe(sample);
            }
            return share;
        }
        if (framesSinceSample >= Governor.FRAMES_PER_ERROR_SAMPLE
                && blend.isSettled()
                && !rig.isFading()
                && policy.wantsErrorSample(blend.nearest())) {
            Setting sampled = policy.settingToSample(blend.nearest());
            reference.beginSample(camera, sampled, sampled.equals(blend.nearest()), now);
            framesSinceSample = 0;
            slicesDrawn = 0;
        }
        return 0;
    }

    @Override
    public void close() {
        rig.renderer().reference().abandonSample();
        governor.close();
    }
}
