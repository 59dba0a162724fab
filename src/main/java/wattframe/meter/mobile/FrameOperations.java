package wattframe.meter.mobile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wattframe.frame.Blend;
import wattframe.frame.Effect;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.meter.Extras;

/** Adds up one frame's operations, pass by pass, from the renderer's counts. */
final class FrameOperations {
    private static final double BEST_SHADOW_TEXELS = 2048 * 2048;
    /** How the renderer scales shader invocations with resolution, which is undone here. */
    private static final double BLOCK_EXPONENT = 0.75;

    private final Blend blend;
    private final Extras extras;
    private final SettingSpace space;
    private final Map<String, Double> demand = new HashMap<>();
    private final double pixelShare;
    private final double pixels;
    private Operations total = Operations.NONE;

    private FrameOperations(FrameStats stats, Blend blend, Extras extras) {
        this.blend = blend;
        this.extras = extras;
        space = blend.nearest().space();
        for (int i = 0; i < space.counters().size(); i++) {
            demand.put(space.counters().get(i).name(), stats.counters()[i]);
        }
        double level = level("resolution");
        List<Effect.Level> scales = effect("resolution").levels();
        double scale = (1 - level % 1) * Math.sqrt(scales.get((int) level).fragmentShare())
                + level % 1 * Math.sqrt(scales.get((int) Math.ceil(level)).fragmentShare());
        pixelShare = scale * scale;
        pixels = onScreen("output_pixels");
    }

    /** The blend is the fovea's. */
    static Operations of(FrameStats stats, Blend blend, Extras extras) {
        FrameOperations frame = new FrameOperations(stats, blend, extras);
        frame.shadow();
        frame.geometry();
        frame.ambientLight();
        frame.lightsAndBlendedSurfaces();
        frame.reflections();
        frame.display();
        return frame.total;
    }

    private void shadow() {
        double share = effect("shadows")
                .levels()
                .get((int) Math.round(level("shadows")))
                .fragmentShare();
        add(count("shadow_maps") * BEST_SHADOW_TEXELS * share, UnitCosts.SHADOW_TEXEL);
        add(count("shadow_draws"), UnitCosts.DRAW);
        add(count("shadow_vertices"), UnitCosts.SHADOW_INDEX);
        add(count("shadow_fragments") * share, UnitCosts.SHADOW_FRAGMENT);
        add(invocations("shadow_cut_out_invocations", share), UnitCosts.TEXTURE_TAP);
    }

    private void geometry() {
        add(count("draws") + count("metal_draws"), UnitCosts.DRAW);
        add(count("vertices") + count("metal_vertices"), UnitCosts.INDEX);
        // A GPU tests depth before it shades, but must shade a cut-out to learn whether it is there.
        double alphaTested = invocations("cut_out_invocations", pixelShare);
        double shaded = Math.max(onScreen("surface_fragments"), alphaTested);
        add(shaded, UnitCosts.SURFACE_FRAGMENT);
        add(onScreen("texture_taps") * shaded / Math.max(1, onScreen("surface_fragments")), UnitCosts.TEXTURE_TAP);
        add(pixels, UnitCosts.G_BUFFER_PIXEL);
    }

    private void ambientLight() {
        double sky = onScreen("sky_pixels");
        double dielectric = count("shaded_pixels") > 0 ? pixels : 0;
        double metal = onScreen("metal_pass_pixels");
        add((sky > 0 ? pixels : 0) + dielectric + metal, UnitCosts.LIT_PASS_PIXEL);
        if (tracesReflections()) {
            add(pixels + 2 * (dielectric + metal), UnitCosts.MIRRORED_PIXEL);
        }
        add(sky, UnitCosts.SKY_PIXEL);
        add(onScreen("occluded_pixels"), UnitCosts.OCCLUSION_TAP);
        addByRing("shading", onScreen("shaded_pixels"), UnitCosts.SHADED_PIXEL);
        addByRing("metals", onScreen("metal_pixels"), UnitCosts.METAL_PIXEL);
    }

    // A shading model that is easing still runs the dearer shader.
    private void lightsAndBlendedSurfaces() {
        int model = (int) level("shading");
        double lit = onScreen("light_fragments") + onScreen("metal_light_fragments");
        double blended = onScreen("blended_fragments");
        add((lit > 0 ? pixels : 0) + (blended > 0 ? pixels : 0), UnitCosts.LIT_PASS_PIXEL);
        add(Math.min(lit, pixels), UnitCosts.G_BUFFER_FETCH);
        add(onScreen("light_fragments"), UnitCosts.LIGHT_FRAGMENT.get(model));
        add(onScreen("metal_light_fragments"), UnitCosts.LIGHT_FRAGMENT.get(0));
        add(blended, UnitCosts.SHADED_PIXEL.get(model));
        add(blended, UnitCosts.SURFACE_FRAGMENT);
    }

    private void reflections() {
        if (tracesReflections()) {
            add(onScreen("reflection_pass_pixels"), UnitCosts.REFLECTION_PASS_PIXEL);
            addByRing("ssr", onScreen("glossy_pixels"), UnitCosts.GLOSSY_PIXEL);
        }
    }

    private void display() {
        double output = count("output_pixels");
        add(pixels, UnitCosts.TONE_MAPPED_PIXEL);
        if (level("fxaa") < effect("fxaa").cheapestLevel()) {
            addByRing("fxaa", pixels, UnitCosts.FXAA_PIXEL);
            addByLevel("fxaa", pixels, count("edge_pixels") / output, UnitCosts.EDGE_PIXEL);
        }
        if (pixelShare < 1) {
            add(output, UnitCosts.UPSCALED_PIXEL);
            add(pixels, UnitCosts.UPSCALE_SOURCE_PIXEL);
        }
        add(extras.recoloured() ? output : 0, UnitCosts.RECOLOURED_PIXEL);
        add(extras.measured() ? output : 0, UnitCosts.MEASURED_PIXEL);
    }

    private boolean tracesReflections() {
        return level("ssr") < effect("ssr").cheapestLevel() && count("reflection_pass_pixels") > 0;
    }

    private void addByRing(String effect, double wholePicture, List<Operations> costs) {
        addByLevel(effect, wholePicture, 1, costs);
        for (double drawn : extras.pixelsByLevel().getOrDefault(space.effectNamed(effect), new double[0])) {
            add(drawn, UnitCosts.RING_SHARE);
        }
    }

    /** Prices a share of the pixels that an effect drew: its rings' own, or else the whole picture's at one level. */
    private void addByLevel(String effect, double wholePicture, double share, List<Operations> costs) {
        double[] rings = extras.pixelsByLevel().get(space.effectNamed(effect));
        for (int i = 0; i < costs.size(); i++) {
            double drawn = rings != null ? rings[i] : wholePicture * Math.max(0, 1 - Math.abs(level(effect) - i));
            add(share * drawn, costs.get(i));
        }
    }

    private void add(double count, Operations each) {
        total = total.plus(count, each);
    }

    private double count(String counter) {
        return Objects.requireNonNull(demand.get(counter), counter);
    }

    private double onScreen(String counter) {
        return count(counter) * pixelShare;
    }

    private double invocations(String counter, double share) {
        return count(counter) * Math.pow(share, BLOCK_EXPONENT);
    }

    private Effect effect(String name) {
        return space.effects().get(space.effectNamed(name));
    }

    private double level(String effect) {
        return blend.level(space.effectNamed(effect));
    }
}
