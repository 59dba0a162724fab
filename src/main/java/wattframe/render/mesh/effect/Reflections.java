package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.Work.Scaling.LIT;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;

import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/** Screen-space reflections. */
public final class Reflections extends MeshEffect {
    static final String NAME = "ssr";
    private static final int GLOSSY_CHANNEL = 0;
    private static final int MARCHED_CHANNEL = 6;
    private static final int REFINEMENT_STEPS = 5;
    private static final int FILTER_TAPS = 9;
    private static final Operations STEP = new Operations(20, 4, 0);

    public final Parameter steps = parameter("steps", 64, 16, 16);
    public final Parameter weight = parameter("weight", 1, 1, 0);

    public final PassInfo tracePass = pass(PassInfo.of("reflection trace", 8, Resolution.NAME, NAME), "ssr_trace.frag");
    public final PassInfo resolvePass =
            pass(PassInfo.of("reflection resolve", 2, Resolution.NAME, NAME), "ssr_resolve.frag");

    public final Work glossyPixels = counter("glossy_pixels", LIT)
            .byLevel()
            .demandFrom(frame -> area(frame) * frame.outputPixels())
            .operations(this::priceRays)
            .cycles(ARITHMETIC, 22, 22, 0);
    /** These are the glossy pixels, each counted by the share of its steps that its ray takes before it ends. */
    public final Work marches = counter("reflection_marches", LIT)
            .byLevel()
            .sampledFrom(frame -> frame.coverage()[MARCHED_CHANNEL] * frame.outputPixels())
            .operations(this::priceSteps)
            .cycles(ARITHMETIC, 88, 22, 0);
    /** This is the rectangle around all that is glossy, which the passes test against the stencil. */
    public final Work passPixels = counter("reflection_pass_pixels", LIT)
            .byLevel()
            .operations(this::priceTargets)
            .noOwnCycles();

    Reflections() {
        super(NAME, "Reflections", Effect.Kind.SURFACE, 10);
    }

    public boolean isOn(double level) {
        return weight.at(level) > 0;
    }

    @Override
    double fragmentShare(int level, Upscale upscale) {
        return isOn(level) ? 1 : 0;
    }

    @Override
    public double area(WorkCounts demand) {
        return demand.coverage()[GLOSSY_CHANNEL];
    }

    @Override
    public Counts counts(WorkCounts work) {
        return screenPasses(2, work.of(glossyPixels));
    }

    private boolean runsIn(FrameOperations frame) {
        return isOn(frame.level(this)) && frame.count(passPixels) > 0;
    }

    /** DRAM holds the G-buffer twice, and the depth and light that a ray finds and replaces. */
    private void priceRays(FrameOperations frame, double count) {
        if (runsIn(frame)) {
            frame.addByLevel(
                    this,
                    count,
                    level -> !isOn(level)
                            ? Operations.NONE
                            : new Operations(430, 88, 68)
                                    .plus(REFINEMENT_STEPS, STEP)
                                    .plus(FILTER_TAPS, new Operations(18, 8, 0)));
        }
    }

    private void priceSteps(FrameOperations frame, double count) {
        if (runsIn(frame)) {
            double marched = count / Math.max(1, frame.count(glossyPixels));
            frame.addByLevel(
                    this,
                    frame.count(glossyPixels),
                    level -> Operations.NONE.plus(isOn(level) ? marched * steps.at(level) : 0, STEP));
        }
    }

    /** The mirrored light is cleared once, and loaded and stored by each of the two ambient passes. */
    private void priceTargets(FrameOperations frame, double count) {
        if (runsIn(frame)) {
            double ambient = frame.count(Effects.SHADING.passPixels) + frame.count(Effects.METALS.passPixels);
            frame.add(frame.cells() + 2 * ambient, new Operations(0, 8, 8));
            frame.add(count, new Operations(0, 32, 32).plus(1, FrameOperations.MARKED_CELL));
        }
    }
}
