package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.FrameOperations.LIT_PASS_PIXEL;
import static wattframe.render.mesh.effect.FrameOperations.MARKED_CELL;
import static wattframe.render.mesh.effect.FrameOperations.SURFACE_FRAGMENT;
import static wattframe.render.mesh.effect.Work.Scaling.LIT;
import static wattframe.render.mesh.effect.Work.Scaling.NONE;
import static wattframe.render.mesh.effect.Work.Scaling.PIXELS;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;
import static wattframe.render.mesh.effect.Work.Stage.STREAMING;

import java.util.List;
import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/**
 * Base shading: the microfacet, approximate or Lambert model on dielectrics and coatings, under every kind of light,
 * with contact occlusion.
 */
public final class Shading extends MeshEffect {
    public static final int MODELS = 3;
    static final String NAME = "shading";
    static final List<Operations> LIGHT_FRAGMENT =
            List.of(new Operations(180, 72, 0), new Operations(150, 72, 0), new Operations(105, 72, 0));
    /** DRAM holds its G-buffer and one shadow texel. */
    private static final List<Operations> SHADED_PIXEL =
            List.of(new Operations(480, 144, 18), new Operations(370, 96, 18), new Operations(310, 88, 18));

    /**
     * Beside what base shading does, a coating is marked, reads its layers, adds a sheen, and loads and stores light.
     */
    private static final Operations COATING_PIXEL = new Operations(70, 52, 52);

    private static final int LIGHTS_CHANNEL = 4;

    public final Parameter contactSamples = parameter("contact_samples", 6, 3, 3);
    public final Parameter contactWeight = parameter("contact_weight", 1, 1, 0);

    /** Its two slices are the samples and their filter. */
    public final PassInfo contactPass =
            pass(PassInfo.of("contact occlusion", 2, Resolution.NAME, NAME), "contact.frag", "contact_filter.frag");

    /** With reflections on, this pass also writes the light that a reflection replaces. */
    public final PassInfo pass = pass(
            PassInfo.of("shading", 3, Resolution.NAME, NAME).switchedBy(Reflections.NAME), "shading.frag", "mark.frag");

    public final PassInfo coatingPass = pass(PassInfo.of("coating", 2, Resolution.NAME, NAME));
    public final PassInfo blendedPass =
            pass(PassInfo.of("blended", 2, Resolution.NAME, NAME), "blended.frag", "behind.frag");

    public final Work probePixels =
            counter("probe_pixels", LIT).operations(new Operations(170, 192, 0)).cycles(ARITHMETIC, 3);

    /** This is a quarter of the rectangle around all opaque surfaces. */
    public final Work contactPixels = counter("contact_pixels", PIXELS)
            .byLevel()
            .operations(this::priceContact)
            .cycles(ARITHMETIC, 14, 10, 0);

    public final Work coatedPixels = counter("coated_pixels", LIT)
            .byLevel()
            .operations((frame, count) ->
                    frame.add(count, SHADED_PIXEL.get(model(frame.level(this))).plus(1, COATING_PIXEL)))
            .cycles(ARITHMETIC, 24, 20, 15);

    /** These are copied, with their mipmaps, for the glass that tints or blurs. */
    public final Work behindPixels = counter("behind_pixels", NONE)
            .operations(new Operations(40, 54, 38))
            .cycles(STREAMING, 5);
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
            .cycles(ARITHMETIC, 7, 6, 4.5);
    public final Work blendedFragments = counter("blended_fragments", PIXELS)
            .byLevel()
            .operations(this::priceBlended)
            .cycles(ARITHMETIC, 24, 20, 17);

    Shading() {
        super(NAME, "Lighting", Effect.Kind.SURFACE, 14);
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
                        + work.of(coatedPixels)
                        + work.of(blendedFragments));
    }

    private void priceContact(FrameOperations frame, double count) {
        double level = frame.level(this);
        if (contactWeight.at(level) > 0) {
            frame.add(
                    count, new Operations(150, 55, 22).plus(contactSamples.at(model(level)), new Operations(40, 4, 0)));
        }
    }

    private void priceBlended(FrameOperations frame, double count) {
        frame.addLitPassIf(count > 0);
        frame.add(count, SURFACE_FRAGMENT);
        frame.add(count, SHADED_PIXEL.get(model(frame.level(this))));
    }
}
