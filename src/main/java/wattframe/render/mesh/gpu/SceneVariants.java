package wattframe.render.mesh.gpu;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.gl.Program;
import wattframe.gl.Shaders;
import wattframe.render.mesh.effect.Shading;
import wattframe.scene.ToneMap;

/** The screen passes' programs that differ from scene to scene. */
public final class SceneVariants {
    /** This holds if any opaque material has layers. */
    public final boolean hasLayers;

    public final boolean readsBehind;
    public final ZonedProgram metals;
    public final ZonedProgram reflectionTrace;
    public final ZonedProgram reflectionTraceBesideSparse;
    public final ZonedProgram reflectionResolve;
    public final Program coverage;

    /** There is one for each half level: a model alone, or easing into the next. */
    private final List<ZonedProgram> shading;

    private final List<ZonedProgram> coating;
    private final List<Program> toneMaps;

    SceneVariants(MeshShaders shaders, List<String> lightingDefines, ToneMap curve, Collection<GpuMaterial> materials) {
        hasLayers = materials.stream().anyMatch(material -> material.writesLayers);
        readsBehind = materials.stream().anyMatch(material -> material.readsBehind);
        boolean coated = materials.stream()
                .anyMatch(material ->
                        material.writesLayers && material.source.layers().isCoated());
        List<String> surface = hasLayers ? List.of("LAYERS") : List.of();
        List<String> lit = Shaders.joined(lightingDefines, surface);
        shading = perHalfLevel(shaders, lit);
        coating = coated ? perHalfLevel(shaders, Shaders.joined(lightingDefines, List.of("COATING"))) : List.of();
        metals = new ZonedProgram(shaders, "metals.frag", lightingDefines);
        reflectionTrace = new ZonedProgram(shaders, "ssr_trace.frag", surface);
        reflectionTraceBesideSparse =
                new ZonedProgram(shaders, "ssr_trace.frag", Shaders.joined(surface, List.of("BESIDE_SPARSE")));
        reflectionResolve = new ZonedProgram(shaders, "ssr_resolve.frag", surface);
        toneMaps = List.of(
                shaders.screen("tone_map.frag", curve.name()),
                shaders.screen("tone_map.frag", curve.name(), "SPARSE"),
                shaders.screen("tone_map.frag", curve.name(), "BLOOM"),
                shaders.screen("tone_map.frag", curve.name(), "SPARSE", "BLOOM"));
        coverage = shaders.program("screen.vert", "coverage.frag", Shaders.joined(lit, List.of(curve.name())));
    }

    public ZonedProgram shading(double level, boolean ofCoating) {
        return (ofCoating ? coating : shading).get((int) (Math.floor(level) + Math.ceil(level)));
    }

    public Program toneMap(boolean sparse, boolean bloom) {
        return toneMaps.get((sparse ? 1 : 0) + (bloom ? 2 : 0));
    }

    private static List<ZonedProgram> perHalfLevel(MeshShaders shaders, List<String> defines) {
        return IntStream.range(0, 2 * Shading.MODELS - 1)
                .mapToObj(half ->
                        half % 2 == 0 ? List.of("SHADING " + half / 2) : List.of("SHADING " + half / 2, "EASING"))
                .map(model -> new ZonedProgram(shaders, "shading.frag", Shaders.joined(defines, model)))
                .toList();
    }
}
