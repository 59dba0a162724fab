package wattframe.asset.assimp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import wattframe.asset.Limit;
import wattframe.asset.Model;
import wattframe.asset.Warning;
import wattframe.asset.gltf.GltfSource;
import wattframe.asset.source.Blob;
import wattframe.asset.source.FileFinder;
import wattframe.asset.source.ModelSource;
import wattframe.asset.source.ObjSource;
import wattframe.asset.source.PlySource;
import wattframe.asset.source.StlSource;
import wattframe.io.FileNames;
import wattframe.scene.Camera;
import wattframe.scene.Material;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Clip;
import wattframe.task.Background;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * Reads a model file in this process, which a damaged file can bring down: see {@code IsolatedImport}. Every call into
 * Assimp happens inside {@link #read}, and no native memory outlives it.
 */
public final class AssimpImporter {
    private static final String NOTHING_TO_DRAW = "it has no triangles to draw";
    // However small it is in the file, each takes about as long to convert and send as this much data.
    private static final long BYTES_PER_MESH_OR_MATERIAL = 1_000;

    private final Path file;
    private final Progress progress;
    private final LongConsumer workload;
    private final FileFinder finder;
    // This is a set, because several materials may cause the same warning.
    private final Set<Warning> warnings = new LinkedHashSet<>();

    private AssimpImporter(Path file, FileFinder finder, Progress progress, LongConsumer workload) {
        this.file = file;
        this.progress = progress;
        this.workload = workload;
        this.finder = finder;
    }

    /** Returns at once. Loading the library takes as long as all the JSON of a small scene, so the two may overlap. */
    public static void loadLibraryAhead() {
        Background.warmUp(Assimp::getLibrary);
    }

    public static Model read(Path file, Progress progress) {
        try {
            return read(file, new FileFinder(file), progress, unwatched -> {});
        } catch (IOException e) {
            throw BadInputException.cannot("load", file, e);
        }
    }

    /** Tells {@code workload} of each amount of data, in bytes, before working through it. */
    public static Model read(Path file, FileFinder finder, Progress progress, LongConsumer workload)
            throws IOException {
        return new AssimpImporter(file, finder, progress, workload).read();
    }

    private Model read() throws IOException {
        if (Files.size(file) == 0) {
            throw new IOException("the file is empty");
        }
        workload.accept(Files.size(file));
        boolean gltf = GltfSource.reads(file);
        ModelSource source;
        AssimpScene imported;
        try (Progress.Bar bar = progress.start("Reading " + file.getFileName(), AssimpFiles.PROGRESS_STEPS)) {
            source = gltf ? GltfSource.of(file, finder, workload, warnings) : otherSource();
            imported = new AssimpScene(source.name(), new AssimpFiles(source, finder, bar, workload));
        }
        try (imported) {
            AIScene scene = imported.scene();
            // A file of bones or cameras alone. Any mesh in it is a stick figure that Assimp made up.
            if ((scene.mFlags() & Assimp.AI_SCENE_FLAGS_INCOMPLETE) != 0) {
                throw new IOException(NOTHING_TO_DRAW);
            }
            // Assimp's own validation refuses sound files, such as one whose camera shares a node's name.
            AssimpGeometry.check(AssimpArrays.list(scene.mMeshes(), AIMesh::create), workload);
            workload.accept(BYTES_PER_MESH_OR_MATERIAL * (scene.mNumMeshes() + (long) scene.mNumMaterials()));
            if (source.regrouped()) {
                AssimpObjGroups.assignMaterials(scene);
            }
            imported.triangulate();
            return convert(scene, AssimpNode.allOf(scene, source.origin()), source.clips(), gltf);
        }
    }

    private ModelSource otherSource() throws IOException {
        return switch (FileNames.extension(file.toString())) {
            case "obj" -> ObjSource.of(file, finder, workload, warnings);
            case "ply" -> PlySource.of(file, workload, warnings);
            case "stl" -> StlSource.of(file);
            default -> ModelSource.of(file, Blob.of(file), new Vector3d());
        };
    }

    private Model convert(AIScene scene, List<AssimpNode> nodes, List<Clip> gltfClips, boolean gltf)
            throws IOException {
        List<AIMesh> sources = AssimpArrays.list(scene.mMeshes(), AIMesh::create);
        Limit.OBJECTS.check(
                nodes.stream().mapToLong(node -> node.source().mNumMeshes()).sum());
        Map<Integer, List<Integer>> holders = new LinkedHashMap<>();
        for (int node = 0; node < nodes.size(); node++) {
            for (int mesh : nodes.get(node).meshes()) {
                holders.computeIfAbsent(mesh, unseen -> new ArrayList<>()).add(node);
            }
        }
        AssimpHierarchy hierarchy = new AssimpHierarchy(nodes);
        List<Clip> clips = new AssimpClips(hierarchy, warnings).read(scene, gltfClips);
        List<Channel> channels =
                clips.stream().flatMap(clip -> clip.channels().stream()).toList();
        BitSet morphed = new BitSet();
        channels.stream()
                .filter(channel -> channel.property() == Channel.Property.WEIGHTS)
                .forEach(channel -> morphed.set(channel.node()));
        Map<Integer, Material> materials = materials(
                scene,
                holders.keySet().stream()
                        .map(mesh -> sources.get(mesh).mMaterialIndex())
                        .distinct()
                        .toList(),
                gltf);
        Map<Integer, AssimpMeshes.Converted> meshes = new AssimpMeshes(
                        hierarchy,
                        morphed,
                        materials,
                        gltf,
                        FileNames.extension(file.toString()).equals("stl"))
                .convert(sources, holders, progress, warnings);

        List<Model.Part> parts = parts(hierarchy, meshes, channels);
        if (parts.isEmpty()) {
            throw new IOException(NOTHING_TO_DRAW
                    + warnings.stream()
                            .filter(warning -> warning.code().equals(Warning.NON_FINITE_TRIANGLES))
                            .map(warning -> ": " + warning.message())
                            .collect(Collectors.joining()));
        }
        Limit.DRAWN_TRIANGLES.check(
                parts.stream().mapToLong(part -> part.mesh().triangleCount()).sum());
        AssimpLights lights = new AssimpLights(scene, nodes, gltf, warnings);
        List<Camera> cameras = AssimpCameras.perspective(scene, nodes);
        return new Model(
                parts,
                lights.lamps(),
                lights.sun(),
                cameras,
                channels.isEmpty() ? List.of() : hierarchy.nodes,
                clips,
                List.copyOf(warnings));
    }

    private List<Model.Part> parts(
            AssimpHierarchy hierarchy, Map<Integer, AssimpMeshes.Converted> meshes, List<Channel> channels) {
        BitSet moving = hierarchy.playing(channels).movingNodes();
        List<Model.Part> parts = new ArrayList<>();
        for (int i = 0; i < hierarchy.sources.size(); i++) {
            AssimpNode node = hierarchy.sources.get(i);
            // An animation may grow a node from nothing.
            boolean hidden =
                    node.isCollapsed() && !(moving.get(i) && node.toModel().isFinite());
            for (int index : node.meshes()) {
                AssimpMeshes.Converted mesh = meshes.get(index);
                if (mesh != null && hidden && !mesh.skinned()) {
                    warnings.add(Warning.collapsedNode(node.name()));
                } else if (mesh != null) {
                    parts.add(mesh.on(hierarchy, i, !channels.isEmpty()));
                }
            }
        }
        return parts;
    }

    private Map<Integer, Material> materials(AIScene scene, List<Integer> used, boolean gltf) throws IOException {
        List<AssimpMaterial> described =
                AssimpArrays.list(scene.mMaterials(), address -> AssimpMaterial.at(address, gltf));
        List<String> references = used.stream()
                .flatMap(index -> AssimpMaps.references(described.get(index)))
                .distinct()
                .toList();
        AssimpMaps maps = new AssimpMaps(
                new AssimpTextures(scene, finder).decode(references, progress, workload, warnings), warnings);
        Map<Integer, Material> materials = new HashMap<>();
        used.forEach(index -> materials.put(index, described.get(index).convert(maps, warnings)));
        return materials;
    }
}
