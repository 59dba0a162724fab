package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.FrameOperations.LIT_PASS_PIXEL;
import static wattframe.render.mesh.effect.FrameOperations.MARKED_CELL;
import static wattframe.render.mesh.effect.Work.Scaling.LIT;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;

import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/** The environment on metals, by importance sampling. */
public final class Metals extends MeshEffect {
    static final String NAME = "metals";
    private static final int LIGHTS_CHANNEL = 5;

    public final Parameter samples = parameter("samples", 60, 6, 2);

    /** With reflections on, this pass also writes the light that a reflection replaces. */
    public final PassInfo pass =
            pass(PassInfo.of("metals", 16, Resolution.NAME, NAME).switchedBy(Reflections.NAME), "metals.frag");

    /** This is the rectangle around all that is metal, which the pass marks and tests against the stencil. */
    public final Work passPixels = counter("metal_pass_pixels", LIT)
            .operations(LIT_PASS_PIXEL.plus(1, MARKED_CELL))
            .noOwnCycles();

    public final Work pixels = counter("metal_pixels", LIT)
            .byLevel()
            .operations((frame, count) -> frame.addByLevel(this, count, this::perPixel))
            .cycles(ARITHMETIC, 260, 36, 18);
    public final Work lightFragments = counter("metal_light_fragments", LIT)
            .sampledFrom(frame -> frame.coverage()[LIGHTS_CHANNEL] * frame.outputPixels())
            .operations(Shading.LIGHT_FRAGMENT.get(0))
            .cycles(ARITHMETIC, 7);

    Metals() {
        super(NAME, "Metals", Effect.Kind.SURFACE, 16);
    }

    @Override
    public double area(WorkCounts demand) {
        return demand.areaOf(pixels);
    }

    @Override
    public Counts counts(WorkCounts work) {
        return screenPasses(1, work.of(pixels) + work.of(lightFragments));
    }

    private Operations perPixel(int level) {
        return new Operations(380, 80, 18).plus(samples.at(level), new Operations(125, 32, 0));
    }
}
