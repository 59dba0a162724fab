package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Program;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.Scene;

/** A scene's meshes, materials and environment on the GPU. */
public final class GpuScene implements AutoCloseable {
    public final Lighting lighting;
    public final Bounds bounds;
    public final List<Drawable> drawables;
    /** The parts of all drawables are numbered in turn. This has each drawable's first number, and then their count. */
    public final int[] firstParts;

    public final PackedBounds boxes;
    /** This has the vertices of each drawable that is one opaque cluster, and zero for the rest. */
    public final int[] singleClusterVertices;

    public final GpuLighting gpuLighting;
    public final EnvironmentMaps environment;
    public final SceneVariants variants;
    /** This is the width of a texel of the map that the sunlit triangles were found in, if they were. */
    public float sunlitTexelWidth = Float.POSITIVE_INFINITY;

    private final Set<Optimisation> optimisations;
    private final Owner owner = new Owner();

    private record MaterialUse(Material material, boolean vertexColours) {
        static MaterialUse of(Instance instance) {
            return new MaterialUse(instance.material(), instance.mesh().colours().length > 0);
        }
    }

    /** An instanced draw takes a mesh whole. So does a blended one, whose triangles cover each other in order. */
    private record MeshUse(Mesh mesh, boolean whole) {
        static MeshUse of(List<Instance> copies) {
            Instance first = copies.get(0);
            return new MeshUse(
                    first.mesh(), copies.size() > 1 || first.material().alpha() == Material.Alpha.BLEND);
        }
    }

    public GpuScene(Gl gl, MeshShaders shaders, Scene scene, Set<Optimisation> optimisations) {
        this.optimisations = optimisations;
        lighting = scene.lighting();
        bounds = scene.bounds();
        gpuLighting = owner.own(new GpuLighting(gl, lighting, bounds));
        environment = owner.own(new EnvironmentMaps(gl, shaders, lighting));

        variants = new SceneVariants(shaders, gpuLighting.defines, lighting.toneMap());
        TextureCache textures = owner.own(new TextureCache(gl));
        Map<MaterialUse, GpuMaterial> materials = new LinkedHashMap<>();
        for (Instance instance : scene.instances()) {
            materials.computeIfAbsent(
                    MaterialUse.of(instance),
                    use -> new GpuMaterial(
                            use.material(), use.vertexColours(), shaders, textures, gpuLighting.defines));
        }
        // Emissive surfaces come last: the rest do not write radiance, and so could not cover it.
        List<Program> batches = materials.values().stream()
                .sorted(Comparator.comparing((GpuMaterial material) -> material.isEmissive)
                        .thenComparing(material -> material.alphaTested)
                        .thenComparing(GpuMaterial::mapCount))
                .map(material -> material.programs.get(0))
                .distinct()
                .toList();

        List<List<Instance>> groups = Instancing.groups(scene.instances());
        Map<MeshUse, DetailTree> trees = groups.stream().map(MeshUse::of).distinct().toList().parallelStream()
                .collect(Collectors.toMap(use -> use, use -> DetailTree.of(use.mesh(), use.whole())));
        Map<MeshUse, GpuMesh> meshes = new HashMap<>();
        // Drawables at about the same distance are drawn in this order, which then changes material least.
        Map<GpuMaterial, List<Drawable>> byMaterial = new LinkedHashMap<>();
        for (List<Instance> copies : groups) {
            GpuMaterial material = Objects.requireNonNull(materials.get(MaterialUse.of(copies.get(0))));
            GpuMesh mesh = meshes.computeIfAbsent(
                    MeshUse.of(copies),
                    use -> owner.own(new GpuMesh(
                            gl, material.source.name(), use.mesh(), Objects.requireNonNull(trees.get(use)))));
            byMaterial
                    .computeIfAbsent(material, unseen -> new ArrayList<>())
                    .add(owner.own(Drawable.of(gl, copies, mesh, material, batches.indexOf(material.programs.get(0)))));
        }
        drawables = byMaterial.values().stream().flatMap(List::stream).toList();
        firstParts = new int[drawables.size() + 1];
        for (int i = 0; i < drawables.size(); i++) {
            firstParts[i + 1] = firstParts[i] + drawables.get(i).parts().size();
        }
        boxes = new PackedBounds(drawables);
        singleClusterVertices = drawables.stream()
                .mapToInt(
                        each -> each.clusters().size() == 1 && !each.material().isBlended() ? each.vertices() : 0)
                .toArray();
    }

    public boolean uses(Optimisation optimisation) {
        return optimisations.contains(optimisation);
    }

    @Override
    public void close() {
        owner.close();
    }
}
