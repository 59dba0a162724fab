package wattframe.render.mesh.gpu;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import wattframe.gl.Gl;
import wattframe.gl.Program;
import wattframe.gl.Shaders;
import wattframe.gl.Texture;
import wattframe.render.mesh.effect.Shading;

/** The mesh renderer's programs. Passes take theirs when they are built, and materials when a scene loads. */
public final class MeshShaders extends Shaders {
    public static final List<String> CONSTANTS = List.of(
            "PREFILTERED_LEVELS " + EnvironmentMaps.PREFILTERED_LEVELS,
            "MAX_TRACED_ROUGHNESS " + Stencil.MAX_TRACED_ROUGHNESS,
            "MIN_METALLIC " + Stencil.MIN_METALLIC,
            "LIGHT_NODES_PER_ROW " + GpuLighting.LIGHT_NODES_PER_ROW,
            "DATA_TEXELS_PER_ROW " + DataTexture.TEXELS_PER_ROW,
            "LAMP_FACE_SHARE " + LampAtlas.FACE_SHARE);

    private final Texture albedoTable;

    public MeshShaders(Gl gl, Set<Optimisation> optimisations) {
        super(gl, joined(CONSTANTS, List.of("RAY_CULLING " + optimisations.contains(Optimisation.RAY_CULLING))));
        albedoTable = owner.own(AlbedoTable.create(gl));
    }

    /** Returns one variant for each shading model, best first. */
    public List<Program> perShadingModel(String vertexFile, String fragmentFile, List<String> defines) {
        return IntStream.range(0, Shading.MODELS)
                .mapToObj(model -> program(vertexFile, fragmentFile, joined(defines, List.of("SHADING " + model))))
                .toList();
    }

    /** Binds the table that {@code common/brdf.glsl} reads. */
    public void bindAlbedoTable(Program program) {
        program.bind("albedoTable", albedoTable);
    }
}
