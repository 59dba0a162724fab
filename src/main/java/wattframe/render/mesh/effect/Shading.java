package wattframe.render.mesh.effect;

import static wattframe.render.mesh.effect.FrameOperations.SURFACE_FRAGMENT;
import static wattframe.render.mesh.effect.Work.Scaling.PIXELS;
import static wattframe.render.mesh.effect.Work.Stage.ARITHMETIC;

import java.util.List;
import wattframe.cost.Operations;
import wattframe.frame.Counts;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/** Base shading: the microfacet, Lambert or cheap model on dielectrics, under every kind of light. */
public final class Shading extends MeshEffect {
    public static final int MODELS = 3;
    static final String NAME = "shading";
    static final List<Operations> LIGHT_FRAGMENT =
            List.of(new Operations(250, 48, 0), new Operations(110, 32, 0), new Operations(110, 32, 0));
    private static final List<Operations> SHADED_PIXEL =
            List.of(new Operations(520, 144, 18), new Operations(270, 64, 18), new Operations(190, 40, 18));

    /** With reflections on, this pass also writes the light that a reflection replaces. */
    public final PassInfo pass =
            pass(PassInfo.of("shading", 3, Resolution.NAME, NAME).switchedBy(Reflections.NAME), "shading.frag");

    public final PassInfo lightsPass =
            pass(PassInfo.of("lights", 4, Resolution.NAME, NAME), "light.vert", "light.frag");
    public final PassInfo blendedPass = pass(PassInfo.of("blended", 2, Resolution.NAME, NAME), "blended.frag");

    public final Work occludedPixels = counter("occluded_pixels", PIXELS)
            .operations(new Operations(35, 8, 0))
            .noOwnCycles();
    public final Work pixels = counter("shaded_pixels", PIXELS)
            .byLevel()
            .operations(this::priceAmbient)
            .cycles(ARITHMETIC, 18, 10, 6);
    public final Work lightFragments = counter("light_fragments", PIXELS)
            .byLevel()
            .operations(this::priceLights)
            .cycles(ARITHMETIC, 8, 5, 5);
    public final Work lightInvocations =
            counter("light_invocations", PIXELS).invocations().noOwnPrice();
    public final Work blendedFragments = counter("blended_fragments", PIXELS)
            .byLevel()
            .operations(this::priceBlended)
            .cycles(ARITHMETIC, 24, 16, 12);

    Shading() {
        super(NAME, Effect.Kind.SURFACE, 4, 5);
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
                work.of(geometry.vertices),
                work.of(geometry.surfaceFragments)
                        + work.of(geometry.skyPixels)
                        + work.of(pixels)
                        + work.of(lightFragments)
                        + work.of(blendedFragments));
    }

    private void priceAmbient(FrameOperations frame, double count) {
        frame.addLitPassIf(count > 0);
        frame.addByLevel(this, count, SHADED_PIXEL::get);
    }

    /** However many lights reach a pixel, its G-buffer is fetched once. */
    private void priceLights(FrameOperations frame, double count) {
        double lit = count + frame.count(Effects.METALS.lightFragments);
        frame.addLitPassIf(lit > 0);
        frame.add(Math.min(lit, frame.pixels()), new Operations(0, 0, 16));
        frame.add(count, LIGHT_FRAGMENT.get(model(frame.level(this))));
    }

    private void priceBlended(FrameOperations frame, double count) {
        frame.addLitPassIf(count > 0);
        frame.add(count, SURFACE_FRAGMENT);
        frame.add(count, SHADED_PIXEL.get(model(frame.level(this))));
    }
}
