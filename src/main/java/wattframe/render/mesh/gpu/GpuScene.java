package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Program;
import wattframe.scene.Bounds;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Mesh;
import wattframe.scene.Motion;
import wattframe.scene.Scene;
import wattframe.scene.animation.Animation;
import wattframe.task.Background;

/** A scene's meshes, materials and environment on the GPU. */
public final class GpuScene implements AutoCloseable {
    public final Lighting lighting;
    public final Animation animation;

    /** This is the box around all poses. */
    public final Bounds bounds;

    /** This is the height of the scene's lowest point at time zero, where a backdrop's ground lies. */
    public final float groundHeight;

    public final List<Drawable> drawables;
    /** The parts of all drawables are numbered in turn. This has each drawable's first number, and then their count. */
    public final int[] firstParts;

    /** These are the places in the list of the drawables that move. */
    public final int[] moving;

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

    /** An instanced or moving mesh is drawn whole. So is a blended one, whose triangles cover each other in order. */
    private record MeshUse(Mesh mesh, boolean whole) {
        static MeshUse of(List<Instance> copies) {
            Instance first = copies.get(0);
            return new MeshUse(
                    first.unposedMesh(),
                    copies.size() > 1
                            || first.motion() != null
                            || first.material().isBlended());
        }
    }

    public GpuScene(Gl gl, MeshShaders shaders, Scene scene, Set<Optimisation> optimisations) {
        this.optimisations = optimisations;
        lighting = scene.lighting();
        // Levels of detail need no OpenGL, so they are built while the textures and shaders are.
        List<List<Instance>> groups = Instancing.groups(scene.instances());
        CompletableFuture<Map<MeshUse, DetailTree>> trees = Background.start(
                "wattframe-detail",
                () -> groups.stream().map(MeshUse::of).distinct().toList().parallelStream()
                        .collect(Collectors.toMap(use -> use, use -> DetailTree.of(use.mesh(), use.whole()))));
        animation = scene.animation();
        Map<Motion, MotionRange> ranges = MotionRange.allOf(scene);
        Bounds atStart = scene.bounds();
        bounds = ranges.values().stream().map(MotionRange::bounds).reduce(atStart, Bounds::union);
        groundHeight = atStart.min().y();
        gpuLighting = owner.own(new GpuLighting(gl, lighting, bounds));
        environment = owner.own(new EnvironmentMaps(gl, shaders, lighting));
        Map<GpuMaterial.Use, GpuMaterial> materials = new LinkedHashMap<>();
        TextureCache textures = owner.own(new TextureCache(gl));
        for (Instance instance : scene.instances()) {
            materials.computeIfAbsent(
                    GpuMaterial.Use.of(instance), use -> new GpuMaterial(use, shaders, textures, gpuLighting.defines));
        }
        variants = new SceneVariants(shaders, gpuLighting.defines, lighting.toneMap(), materials.values());
        drawables = upload(gl, groups, Background.await(trees), materials, ranges);
        moving = IntStream.range(0, drawables.size())
                .filter(i -> drawables.get(i).moves())
                .toArray();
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

    public boolean moves() {
        return moving.length > 0;
    }

    public boolean uses(Optimisation optimisation) {
        return optimisations.contains(optimisation);
    }

    private List<Drawable> upload(
            Gl gl,
            List<List<Instance>> groups,
            Map<MeshUse, DetailTree> trees,
            Map<GpuMaterial.Use, GpuMaterial> materials,
            Map<Motion, MotionRange> ranges) {
        // Emissive surfaces come last: the rest do not write radiance, and so could not cover it.
        List<Program> batches = materials.values().stream()
                .sorted(Comparator.comparing((GpuMaterial material) -> material.writesAllTargets)
                        .thenComparing(material -> material.alphaTested)
                        .thenComparing(GpuMaterial::mapCount))
                .map(material -> material.programs.get(0))
                .distinct()
                .toList();
        Map<MeshUse, GpuMesh> meshes = new HashMap<>();
        // Drawables at about the same distance are drawn in this order, which then changes material least.
        Map<GpuMaterial, List<Drawable>> byMaterial = new LinkedHashMap<>();
        for (List<Instance> copies : groups) {
            Instance first = copies.get(0);
            GpuMaterial material = Objects.requireNonNull(materials.get(GpuMaterial.Use.of(first)));
            GpuMesh mesh = meshes.computeIfAbsent(
                    MeshUse.of(copies),
                    use -> owner.own(new GpuMesh(
                            gl, material.source.name(), use.mesh(), Objects.requireNonNull(trees.get(use)))));
            int batch = batches.indexOf(material.programs.get(0));
            MotionRange range = ranges.get(first.motion());
            byMaterial
                    .computeIfAbsent(material, unseen -> new ArrayList<>())
                    .add(owner.own(
                            range == null
                                    ? Drawable.of(gl, copies, mesh, material, batch)
                                    : Drawable.moving(gl, first, range, mesh, material, batch)));
        }
        return byMaterial.values().stream().flatMap(List::stream).toList();
    }

    @Override
    public void close() {
        owner.close();
    }
}
