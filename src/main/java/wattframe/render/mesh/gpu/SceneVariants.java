package wattframe.render.mesh.gpu;

import java.util.List;
import java.util.stream.IntStream;
import wattframe.gl.Program;
import wattframe.gl.Shaders;
import wattframe.render.mesh.effect.Shading;
import wattframe.scene.ToneMap;

/** The screen passes' programs that differ from scene to scene. */
public final class SceneVariants {
    public final ZonedProgram metals;
    public final Program toneMap;
    public final Program sparseToneMap;
    public final Program coverage;

    /** There is one for each half level: a model alone, or easing into the next. */
    private final List<ZonedProgram> shading;

    SceneVariants(MeshShaders shaders, List<String> lightingDefines, ToneMap curve) {
        shading = IntStream.range(0, 2 * Shading.MODELS - 1)
                .mapToObj(half ->
                        half % 2 == 0 ? List.of("SHADING " + half / 2) : List.of("SHADING " + half / 2, "EASING"))
                .map(model -> new ZonedProgram(shaders, "shading.frag", Shaders.joined(lightingDefines, model)))
                .toList();
        metals = new ZonedProgram(shaders, "metals.frag", lightingDefines);
        toneMap = shaders.screen("tone_map.frag", curve.name());
        sparseToneMap = shaders.screen("tone_map.frag", curve.name(), "SPARSE");
        coverage =
                shaders.program("screen.vert", "coverage.frag", Shaders.joined(lightingDefines, List.of(curve.name())));
    }

    public ZonedProgram shading(double level) {
        return shading.get((int) (Math.floor(level) + Math.ceil(level)));
    }
}
