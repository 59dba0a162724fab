package wattframe.viewer;

import org.jspecify.annotations.Nullable;
import wattframe.engine.Refiner;
import wattframe.gl.RenderTarget;
import wattframe.governor.Reason;
import wattframe.render.FrameInput;
import wattframe.viewer.hud.Hud;

/** What the window shows while no governed frames are drawn: the last of them, and then the refined picture. */
final class StillPicture {
    private final InteractiveRun run;
    private final ComparisonView compare;
    private @Nullable Refiner refiner;

    StillPicture(InteractiveRun run, ComparisonView compare) {
        this.run = run;
        this.compare = compare;
    }

    void end() {
        run.endRest();
        refiner = null;
    }

    /** Tells whether {@link #refine} has more to do. */
    boolean isRefining() {
        return run.isResting() && wantsBest() && (refiner == null || !refiner.isOver());
    }

    /** Draws one tick, and returns whether that renewed the telemetry's means. */
    boolean refine(FrameInput input, Refiner.Presentation presentation) {
        if (refiner == null) {
            refiner = run.startRefining(input);
        }
        return run.refine(refiner, presentation);
    }

    /** Returns null while the last governed frame is to be shown. */
    @Nullable
    RenderTarget refined() {
        return refiner != null && wantsBest() ? refiner.picture() : null;
    }

    int samples() {
        return refiner == null ? 0 : refiner.samples();
    }

    Hud describe(Hud live) {
        if (!run.isResting()) {
            return live;
        }
        return (refined() == null ? live : live.atBest()).during(isRefining() ? "refining" : "at rest");
    }

    String reason(Reason governors) {
        if (refiner == null || !wantsBest()) {
            return governors.words();
        }
        if (refiner.samples() == 0) {
            return refiner.isOver() ? "the budget has no room to refine this still view" : governors.words();
        }
        return "the view is still, so " + refiner.samples() + " of " + Refiner.SAMPLES + " best frames are averaged";
    }

    /** Whoever compares the picture, or holds a level down, wants to see it as the governor draws it. */
    boolean wantsBest() {
        return compare.mode() == ComparisonView.Mode.OFF && !run.controls.holdsBelowBest();
    }
}
