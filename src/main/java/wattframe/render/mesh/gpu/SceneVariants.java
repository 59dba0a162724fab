package wattframe.render.mesh.gpu;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Gl;
import wattframe.gl.Program;
import wattframe.gl.Texture;
import wattframe.image.Size;
import wattframe.render.mesh.effect.Shading;
import wattframe.scene.Lighting;
import wattframe.scene.OcclusionVolume;

/** The screen passes' programs that differ from scene to scene, so that no scene pays for what it lacks. */
public final class SceneVariants implements AutoCloseable {
    /** There is one program for each shading model. */
    public final List<ZonedProgram> shading;

    public final ZonedProgram metals;
    public final Program toneMap;
    public final Program coverage;

    private final @Nullable OcclusionVolume volume;
    private final @Nullable Texture texture;

    SceneVariants(Gl gl, MeshShaders shaders, Lighting lighting) {
        volume = lighting.environment().occlusion();
        texture = volume == null
                ? null
                : Texture.volume(gl, "occlusion", new Size(volume.width(), volume.height()), volume.openness());
        List<String> occlusionDefines = volume == null ? List.of() : List.of("OCCLUSION_VOLUME");
        shading = IntStream.range(0, Shading.MODELS)
                .mapToObj(model -> new ZonedProgram(
                        shaders, "shading.frag", MeshShaders.joined(occlusionDefines, List.of("SHADING " + model))))
                .toList();
        metals = new ZonedProgram(shaders, "metals.frag", occlusionDefines);
        toneMap = shaders.screen("tone_map.frag", lighting.toneMap().name());
        List<String> everything = Stream.concat(
                        occlusionDefines.stream(),
                        Stream.of("SHADING 0", lighting.toneMap().name()))
                .toList();
        coverage = shaders.program("screen.vert", "coverage.frag", everything);
    }

    public void bindOcclusion(Program program) {
        if (volume != null && texture != null) {
            Vector3fc corner = volume.corner();
            program.bind("occlusionVolume", texture);
            program.set("occlusionGrid", corner.x(), corner.y(), corner.z(), 1 / volume.cellSize());
        }
    }

    @Override
    public void close() {
        if (texture != null) {
            texture.close();
        }
    }
}
