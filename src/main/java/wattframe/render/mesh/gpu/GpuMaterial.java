package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2fc;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Shaders;
import wattframe.gl.Texture;
import wattframe.scene.Material;
import wattframe.scene.TextureMap;

/** A material with its textures uploaded and its shader variants compiled. */
public final class GpuMaterial {
    private static final List<String> UNIFORM_STEMS =
            List.of("baseColour", "metallicRoughness", "normal", "occlusion", "emissive");

    public final Material source;
    public final int stencilMarks;
    public final boolean alphaTested;
    public final boolean isEmissive;
    /** These are the G-buffer variant alone or, for a blended material, a forward variant for each shading model. */
    public final List<Program> programs;

    public final Program shadowProgram;
    private final List<BoundMap> maps = new ArrayList<>();

    private record BoundMap(String sampler, String transformUniform, Texture texture, Matrix3x2fc transform) {}

    GpuMaterial(
            Material source,
            boolean vertexColours,
            MeshShaders shaders,
            TextureCache textures,
            List<String> lightingDefines) {
        this.source = source;
        stencilMarks = Stencil.marksOf(source);
        alphaTested = source.alpha() == Material.Alpha.MASK;
        isEmissive = source.unlit() || source.emissive().lengthSquared() > 0;
        List<String> colourDefines = new ArrayList<>();
        List<String> defines = new ArrayList<>();
        addIf(vertexColours, "VERTEX_COLOURS", colourDefines);
        addIf(alphaTested, "CUT_OUT", colourDefines);
        for (Material.Slot slot : Material.Slot.values()) {
            TextureMap map = source.maps().get(slot);
            if (slot == Material.Slot.OCCLUSION
                    && map != null
                    && map.equals(source.maps().get(Material.Slot.METALLIC_ROUGHNESS))) {
                defines.add("PACKED_OCCLUSION");
            } else if (map != null) {
                String stem = UNIFORM_STEMS.get(slot.ordinal());
                maps.add(new BoundMap(
                        stem + "Map", stem + "Transform", textures.get(map, slot, source.name()), map.transform()));
                (slot == Material.Slot.BASE_COLOUR ? colourDefines : defines)
                        .add(slot + "_UV " + (map.uvSet() == 0 ? "firstUv" : "secondUv"));
            }
        }
        defines.addAll(colourDefines);
        addIf(source.unlit(), "UNLIT", defines);
        if (isBlended()) {
            addIf((stencilMarks & Stencil.METAL) != 0, "METAL", defines);
            programs = shaders.perShadingModel("mesh.vert", "blended.frag", Shaders.joined(defines, lightingDefines));
        } else {
            addIf(isEmissive, "GLOWS", defines);
            programs = List.of(shaders.program("mesh.vert", "gbuffer.frag", defines));
        }
        colourDefines.add("FROM_SUN");
        shadowProgram = shaders.program("mesh.vert", "depth.frag", alphaTested ? colourDefines : List.of("FROM_SUN"));
    }

    public boolean isBlended() {
        return source.alpha() == Material.Alpha.BLEND;
    }

    public int mapCount() {
        return maps.size();
    }

    public Pipeline.Faces faces() {
        return source.doubleSided() ? Pipeline.Faces.BOTH : Pipeline.Faces.FRONT;
    }

    /** Sets what {@code common/material.glsl} declares. */
    public void bind(Program program) {
        program.set("baseColourFactor", source.baseColour());
        program.set("emissiveFactor", source.emissive());
        program.set("factors", source.metallic(), source.roughness(), source.normalScale(), source.occlusionStrength());
        program.set("alphaCutoff", source.alphaCutoff());
        for (int i = 0; i < maps.size(); i++) {
            BoundMap map = maps.get(i);
            program.bind(map.sampler(), map.texture());
            program.set(map.transformUniform(), map.transform());
        }
    }

    private static void addIf(boolean condition, String define, List<String> defines) {
        if (condition) {
            defines.add(define);
        }
    }
}
