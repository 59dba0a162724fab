package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.Work.Scaling.PIXELS;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;

import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/** Screen-space reflections. */
public final class Reflections extends MeshEffect {
    static final String NAME = "ssr";
    private static final int GLOSSY_CHANNEL = 0;
    private static final int REFINEMENT_STEPS = 5;

    public final Parameter steps = parameter("steps", 64, 16, 16);
    /** The filter has nine taps, or one where its width is zero. */
    public final Parameter filterWidth = parameter("filter_width", 1, 0, 0);

    public final Parameter weight = parameter("weight", 1, 1, 0);

    public final PassInfo tracePass = pass(PassInfo.of("reflection trace", 8, Resolution.NAME, NAME), "ssr_trace.frag");
    public final PassInfo resolvePass =
            pass(PassInfo.of("reflection resolve", 2, Resolution.NAME, NAME), "ssr_resolve.frag");

    public final Work glossyPixels = counter("glossy_pixels", PIXELS)
            .byLevel()
            .demandFrom(frame -> area(frame) * frame.outputPixels())
            .operations(this::priceRays)
            .cycles(ARITHMETIC, 110, 36, 0);
    /** This is the rectangle around all that is glossy, which the passes test against the stencil. */
    public final Work passPixels = counter("reflection_pass_pixels", PIXELS)
            .byLevel()
            .operations(this::priceTargets)
            .noOwnCycles();

    Reflections() {
        super(NAME, Effect.Kind.SURFACE, 8, 9);
    }

    public boolean isOn(double level) {
        return weight.at(level) > 0;
    }

    @Override
    double fragmentShare(int level) {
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

    private void priceRays(FrameOperations frame, double count) {
        if (runsIn(frame)) {
            frame.addByLevel(
                    this,
                    count,
                    level -> !isOn(level)
                            ? Operations.NONE
                            : new Operations(430, 88, 68)
                                    .plus(steps.at(level) + REFINEMENT_STEPS, new Operations(20, 4, 0))
                                    .plus(filterWidth.at(level) > 0 ? 9 : 1, new Operations(18, 8, 0)));
        }
    }

    /** The mirrored light is cleared once, and loaded and stored by each of the two ambient passes. */
    private void priceTargets(FrameOperations frame, double count) {
        if (runsIn(frame)) {
            double dielectric = frame.count(Effects.SHADING.pixels) > 0 ? frame.pixels() : 0;
            frame.add(
                    frame.pixels() + 2 * (dielectric + frame.count(Effects.METALS.passPixels)),
                    new Operations(0, 8, 8));
            frame.add(count, new Operations(0, 32, 32));
        }
    }
}
