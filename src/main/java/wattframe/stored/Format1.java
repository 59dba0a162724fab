package wattframe.stored;

import java.util.List;
import java.util.stream.Stream;
import wattframe.frame.Counter;
import wattframe.frame.Effect;
import wattframe.render.PassInfo;

/**
 * What files of format 1 leave unsaid, because release 1 had one renderer with fixed lists. These lists are frozen:
 * they describe those files, and never today's renderer.
 */
public final class Format1 {
    public static final String BACKEND = "mesh";

    /** After each counter's name come its effect, if it has one, and whether it is on the screen. */
    private static final String COUNTERS = """
            frames output_pixels:resolution shadow_maps:shadows shadow_draws shadow_vertices:shadows
            shadow_fragments:shadows shadow_invocations:shadows shadow_cut_out_invocations:shadows draws
            vertices:resolution surface_fragments::screen surface_invocations:resolution
            cut_out_invocations:resolution texture_invocations:resolution texture_taps::screen occluded_pixels::screen
            sky_pixels::screen shaded_pixels:shading:screen light_fragments:shading:screen light_invocations::screen
            blended_fragments:shading:screen metal_draws metal_vertices metal_pass_pixels:metals:screen
            metal_pixels:metals:screen metal_light_fragments::screen glossy_pixels:ssr:screen
            reflection_pass_pixels:ssr:screen fxaa_pixels:fxaa:screen edge_pixels:fxaa:screen""";

    public static final SpaceSchema SPACE = new SpaceSchema(
            List.of(
                    effect("resolution", Effect.Kind.SCALE, 0.8 * 0.8, 0.6 * 0.6),
                    effect("ssr", Effect.Kind.SURFACE, 1, 0),
                    effect("shadows", Effect.Kind.OFF_SCREEN, 1.0 / 4, 1.0 / 16),
                    effect("shading", Effect.Kind.SURFACE, 1, 1),
                    effect("metals", Effect.Kind.SURFACE, 1, 1),
                    effect("fxaa", Effect.Kind.FILTER, 1, 0)),
            Stream.of(COUNTERS.split("\\s+")).map(Format1::counter).toList());

    public static final List<PassInfo> PASSES = List.of(
            PassInfo.of("shadow", 12, "shadows"),
            PassInfo.of("geometry", 8, "resolution"),
            PassInfo.of("sky", 1, "resolution"),
            PassInfo.of("shading", 3, "resolution", "shading").switchedBy("ssr"),
            PassInfo.of("metals", 16, "resolution", "metals").switchedBy("ssr"),
            PassInfo.of("lights", 4, "resolution", "shading"),
            PassInfo.of("reflection trace", 8, "resolution", "ssr"),
            PassInfo.of("reflection resolve", 2, "resolution", "ssr"),
            PassInfo.of("blended", 2, "resolution", "shading"),
            PassInfo.of("tone map", 1, "resolution").sameOnEveryView(),
            PassInfo.of("fxaa", 2, "resolution", "fxaa"),
            PassInfo.of("upscale", 1, "resolution").sameOnEveryView(),
            PassInfo.of("coverage", 0, "resolution").sameOnEveryView());

    private Format1() {}

    /**
     * Release 1's fingerprints covered only its shaders. This replaces them, anywhere in the text, with the ones that
     * format 2 gave to the renderer that draws the same pictures at the same cost.
     */
    public static String withFormat2Fingerprints(String text) {
        return text.replace("259ae591-30", "28c64943").replace("b611fe37", "eff989c1");
    }

    private static Effect effect(String name, Effect.Kind kind, double midShare, double minShare) {
        return new Effect(
                name,
                kind,
                List.of(
                        new Effect.Level("max", 1),
                        new Effect.Level("mid", midShare),
                        new Effect.Level("min", minShare)));
    }

    private static Counter counter(String entry) {
        String[] parts = entry.split(":", -1);
        return new Counter(parts[0], parts.length > 1 && !parts[1].isEmpty() ? parts[1] : null, parts.length > 2);
    }
}
