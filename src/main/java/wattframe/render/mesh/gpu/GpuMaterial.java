package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Matrix3x2fc;
import org.joml.Vector3f;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Shaders;
import wattframe.gl.Texture;
import wattframe.scene.Deformation;
import wattframe.scene.Instance;
import wattframe.scene.Layers;
import wattframe.scene.Material;
import wattframe.scene.TextureMap;

/** A material with its textures uploaded and its shader variants compiled. */
public final class GpuMaterial {
    private static final List<String> UNIFORM_STEMS = List.of(
            "baseColour",
            "metallicRoughness",
            "normal",
            "occlusion",
            "emissive",
            "transmission",
            "clearCoat",
            "coatRoughness",
            "coatNormal",
            "sheenColour");

    /** With these, a forward shader could need more than the 16 samplers that OpenGL promises. */
    private static final Set<Material.Slot> OPAQUE_ONLY =
            Set.of(Material.Slot.CLEAR_COAT_ROUGHNESS, Material.Slot.CLEAR_COAT_NORMAL);

    /** Glass that is smoother than this, and whose channels differ by less, is drawn by blending alone. */
    private static final float CLEAR = 0.05f;

    public final Material source;
    public final int stencilMarks;
    public final boolean alphaTested;

    /** This holds if it is opaque and has layers, which the G-buffer keeps in targets of their own. */
    public final boolean writesLayers;

    /** Most surfaces write neither radiance nor layers, and are drawn without those targets. */
    public final boolean writesAllTargets;

    /** This holds if it tints or blurs what lies behind it, which takes a copy of the picture. */
    public final boolean readsBehind;
    /** These are the G-buffer variant alone or, for a blended material, a forward variant for each shading model. */
    public final List<Program> programs;

    public final Program shadowProgram;
    private final List<BoundMap> maps = new ArrayList<>();

    private record BoundMap(String sampler, String transformUniform, Texture texture, Matrix3x2fc transform) {}

    /** A material, and the defines that a mesh's own attributes and motion call for. */
    record Use(Material material, boolean vertexColours, List<String> motionDefines) {
        static Use of(Instance instance) {
            Deformation deformation = instance.unposedMesh().deformation();
            List<String> defines = new ArrayList<>();
            addIf(instance.motion() != null, "MOVING", defines);
            addIf(deformation.isSkinned(), "SKINNED", defines);
            addIf(!deformation.targets().isEmpty(), "MORPHED", defines);
            return new Use(instance.material(), instance.mesh().colours().length > 0, defines);
        }
    }

    GpuMaterial(Use use, MeshShaders shaders, TextureCache textures, List<String> lightingDefines) {
        source = use.material();
        stencilMarks = Stencil.marksOf(source);
        alphaTested = source.alpha() == Material.Alpha.MASK;
        boolean glows = source.unlit() || source.emissive().lengthSquared() > 0;
        boolean layered = !source.unlit() && source.layers().changesReflection();
        writesLayers = layered && !isBlended();
        writesAllTargets = glows || writesLayers;
        readsBehind = source.layers().transmission() > 0 && !isClear(use);
        List<String> colourDefines = new ArrayList<>(use.motionDefines());
        List<String> defines = new ArrayList<>();
        addIf(use.vertexColours(), "VERTEX_COLOURS", colourDefines);
        addIf(alphaTested, "CUT_OUT", colourDefines);
        for (Material.Slot slot : Material.Slot.values()) {
            TextureMap map = source.maps().get(slot);
            if (slot == Material.Slot.OCCLUSION
                    && map != null
                    && map.equals(source.maps().get(Material.Slot.METALLIC_ROUGHNESS))) {
                defines.add("PACKED_OCCLUSION");
            } else if (map != null && !(isBlended() && OPAQUE_ONLY.contains(slot))) {
                String stem = UNIFORM_STEMS.get(slot.ordinal());
                maps.add(new BoundMap(
                        stem + "Map", stem + "Transform", textures.get(map, slot, source.name()), map.transform()));
                (slot == Material.Slot.BASE_COLOUR ? colourDefines : defines)
                        .add(slot + "_UV " + (map.uvSet() == 0 ? "firstUv" : "secondUv"));
            }
        }
        defines.addAll(colourDefines);
        addIf(source.unlit(), "UNLIT", defines);
        addIf(layered, "MATERIAL_LAYERS", defines);
        if (isBlended()) {
            addIf(source.alpha() == Material.Alpha.BLEND, "ALPHA_BLEND", defines);
            addIf(source.layers().transmission() > 0, "TRANSMISSION", defines);
            addIf(readsBehind, "READS_BEHIND", defines);
            addIf(source.layers().isCoated(), "COATING", defines);
            addIf((stencilMarks & Stencil.METAL) != 0, "METAL", defines);
            programs = shaders.perShadingModel("mesh.vert", "blended.frag", Shaders.joined(defines, lightingDefines));
        } else {
            addIf(glows, "GLOWS", defines);
            programs = List.of(shaders.program("mesh.vert", "gbuffer.frag", defines));
        }
        shadowProgram = shaders.program(
                "mesh.vert",
                "depth.frag",
                Shaders.joined(alphaTested ? colourDefines : use.motionDefines(), List.of("FROM_LIGHT")));
    }

    public boolean isBlended() {
        return source.isBlended();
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
        if (writesLayers || isBlended()) {
            Layers layers = source.layers();
            program.set("reflectanceFactors", layers.f0(), layers.f90());
            program.set("sheenFactors", layers.sheenColour(), layers.sheenRoughness());
            program.set(
                    "coatFactors", layers.clearCoat(), layers.clearCoatRoughness(), layers.clearCoatNormalScale(), 0);
            program.set("transmissionFactors", layers.attenuation(), layers.transmission());
        }
        for (int i = 0; i < maps.size(); i++) {
            BoundMap map = maps.get(i);
            program.bind(map.sampler(), map.texture());
            program.set(map.transformUniform(), map.transform());
        }
    }

    private static boolean isClear(Use use) {
        Material material = use.material();
        Vector3f tint = material.colour().mul(material.layers().attenuation());
        return material.roughness() < CLEAR
                && tint.get(tint.maxComponent()) - tint.get(tint.minComponent()) < CLEAR
                && !use.vertexColours()
                && !material.maps().containsKey(Material.Slot.BASE_COLOUR);
    }

    private static void addIf(boolean condition, String define, List<String> defines) {
        if (condition) {
            defines.add(define);
        }
    }
}
