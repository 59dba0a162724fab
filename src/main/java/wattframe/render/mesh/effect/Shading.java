package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.FrameOperations.LIT_PASS_PIXEL;
import static wattframe.render.mesh.effect.FrameOperations.MARKED_CELL;
import static wattframe.render.mesh.effect.FrameOperations.SURFACE_FRAGMENT;
import static wattframe.render.mesh.effect.Work.Scaling.LIT;
import static wattframe.render.mesh.effect.Work.Scaling.PIXELS;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;
import static wattframe.render.mesh.effect.Work.Stage.STREAMING;

import java.util.List;
import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/** Base shading: the microfacet, approximate or Lambert model on dielectrics, under every kind of light. */
public final class Shading extends MeshEffect {
    public static final int MODELS = 3;
    static final String NAME = "shading";
    static final List<Operations> LIGHT_FRAGMENT =
            List.of(new Operations(130, 48, 0), new Operations(100, 48, 0), new Operations(55, 48, 0));
    private static final List<Operations> SHADED_PIXEL =
            List.of(new Operations(480, 144, 18), new Operations(370, 96, 18), new Operations(310, 88, 18));
    private static final int LIGHTS_CHANNEL = 12;

    /** With reflections on, this pass also writes the light that a reflection replaces. */
    public final PassInfo pass = pass(
            PassInfo.of("shading", 3, Resolution.NAME, NAME).switchedBy(Reflections.NAME), "shading.frag", "mark.frag");

    public final PassInfo blendedPass = pass(PassInfo.of("blended", 2, Resolution.NAME, NAME), "blended.frag");

    public final Work occludedPixels =
            counter("occluded_pixels", LIT).operations(new Operations(35, 8, 0)).noOwnCycles();
    /** This is the rectangle around all that is dielectric, which the pass marks and tests against the stencil. */
    public final Work passPixels = counter("shading_pass_pixels", LIT)
            .operations(LIT_PASS_PIXEL.plus(1, MARKED_CELL))
            .cycles(STREAMING, 1);

    public final Work pixels = counter("shaded_pixels", LIT)
            .byLevel()
            .operations((frame, count) -> frame.addByLevel(this, count, SHADED_PIXEL::get))
            .cycles(ARITHMETIC, 18, 14, 11);
    public final Work lightFragments = counter("light_fragments", LIT)
            .byLevel()
            .sampledFrom(frame -> frame.coverage()[LIGHTS_CHANNEL] * frame.outputPixels())
            .operations((frame, count) -> frame.add(count, LIGHT_FRAGMENT.get(model(frame.level(this)))))
            .cycles(ARITHMETIC, 5, 4, 2.5);
    public final Work blendedFragments = counter("blended_fragments", PIXELS)
            .byLevel()
            .operations(this::priceBlended)
            .cycles(ARITHMETIC, 24, 20, 17);

    Shading() {
        super(NAME, "Lighting", Effect.Kind.SURFACE, 4, 5);
    }

    /** Returns which shader runs. A model that is easing toward the next cheaper one still runs its own. */
    public int model(double level) {
        return (int) level;
    }

    /** Returns how far the model has eased toward the next cheaper one. */
    public float ease(double level) {
        return (float) (level % 1);
    }

    @Override
    public double area(WorkCounts demand) {
        return demand.areaOf(pixels);
    }

    /** As in the paper, base shading stands for the scene's geometry and for all light that no other effect claims. */
    @Override
    public Counts counts(WorkCounts work) {
        Resolution geometry = Effects.RESOLUTION;
        return new Counts(
                work.of(geometry.draws),
                work.of(geometry.vertices.get(0))
                        + work.of(geometry.vertices.get(1))
                        + work.of(geometry.vertices.get(2)),
                work.of(geometry.surfaceFragments)
                        + work.of(geometry.skyPixels)
                        + work.of(pixels)
                        + work.of(lightFragments)
                        + work.of(blendedFragments));
    }

    private void priceBlended(FrameOperations frame, double count) {
        frame.addLitPassIf(count > 0);
        frame.add(count, SURFACE_FRAGMENT);
        frame.add(count, SHADED_PIXEL.get(model(frame.level(this))));
    }
}
