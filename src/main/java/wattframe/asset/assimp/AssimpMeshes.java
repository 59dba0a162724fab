package wattframe.asset.assimp;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.lwjgl.assimp.AIMesh;
import wattframe.asset.Model;
import wattframe.asset.Warning;
import wattframe.asset.mesh.FiniteTriangles;
import wattframe.asset.mesh.MeshOrder;
import wattframe.asset.mesh.Normals;
import wattframe.asset.mesh.Winding;
import wattframe.asset.source.ModelSource;
import wattframe.scene.Bounds;
import wattframe.scene.Material;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Mesh;
import wattframe.task.Progress;

/** Turns Assimp's meshes into ours, in parallel: posed, repaired, trimmed to their material's needs, and ordered. */
final class AssimpMeshes {
    // In diagonals of the mesh. Beyond this, the distance costs floats two of their seven digits.
    private static final float FAR_FROM_ORIGIN = 100;
    // The share of its diagonal by which a mesh's vertices may be rounded before it shows.
    private static final float VISIBLE_ROUNDING = 0.002f;
    // Rounding alone turns slivers over, so less of an STL's area than this says nothing.
    private static final double OPPOSED_SLIVERS = 1e-4;
    // Artists bend the normals of foliage and hair on purpose, but never those of nearly a whole mesh.
    private static final double OPPOSED_THROUGHOUT = 0.9;

    /**
     * A mesh that is ready to be placed.
     *
     * @param offset of the mesh's origin from its node, or from the model's origin if it is skinned
     */
    record Converted(Mesh mesh, Material material, Vector3dc offset, boolean skinned) {
        Model.Part on(AssimpNode node) {
            return new Model.Part(
                    mesh, material, (skinned ? new Matrix4d() : new Matrix4d(node.toModel())).translate(offset));
        }
    }

    private enum Flaw {
        SKIPPED_PRIMITIVES,
        NON_FINITE_TRIANGLES,
        MISSING_NORMALS,
        REPAIRED_NORMALS,
        OPPOSED_NORMALS,
        MISSING_UVS,
        COARSE_POSITIONS,
        IGNORED_SKIN,
        IGNORED_MORPH;

        Warning warning(long count) {
            return switch (this) {
                case SKIPPED_PRIMITIVES -> Warning.skippedPrimitives(count);
                case NON_FINITE_TRIANGLES -> Warning.nonFiniteTriangles(count);
                case OPPOSED_NORMALS -> Warning.opposedNormals(count);
                case MISSING_NORMALS -> Warning.missingNormals(count);
                case REPAIRED_NORMALS -> Warning.repairedNormals(count);
                case MISSING_UVS -> Warning.missingUvs(count);
                case COARSE_POSITIONS -> Warning.coarsePositions(count);
                case IGNORED_SKIN -> Warning.ignoredSkins(count);
                case IGNORED_MORPH -> Warning.ignoredMorphs(count);
            };
        }
    }

    private final AssimpPoses poses;
    private final Map<Integer, Material> materials;
    private final boolean gltf;
    private final boolean stl;
    private final Map<Flaw, Long> flaws = new EnumMap<>(Flaw.class);

    AssimpMeshes(List<AssimpNode> nodes, Map<Integer, Material> materials, boolean gltf, boolean stl) {
        this.poses = new AssimpPoses(nodes);
        this.materials = materials;
        this.gltf = gltf;
        this.stl = stl;
    }

    /** Returns the wanted meshes by index, without those that have no triangles. */
    Map<Integer, Converted> convert(
            List<AIMesh> sources, List<Integer> wanted, Progress progress, Set<Warning> warnings) {
        Map<Integer, Converted> meshes = new ConcurrentHashMap<>();
        try (Progress.Bar bar = progress.start("Meshes", wanted.size())) {
            wanted.parallelStream().forEach(index -> {
                convert(sources.get(index)).ifPresent(mesh -> meshes.put(index, mesh));
                bar.step();
            });
        }
        flaws.forEach((flaw, count) -> warnings.add(flaw.warning(count)));
        return meshes;
    }

    private Optional<Converted> convert(AIMesh source) {
        int[] stored = AssimpGeometry.triangles(source);
        count(Flaw.SKIPPED_PRIMITIVES, source.mNumFaces() - stored.length / 3);
        if (stored.length == 0) {
            return Optional.empty();
        }
        float[] positions = AssimpGeometry.floats(source.mVertices());
        float[] normals = AssimpGeometry.floats(source.mNormals());
        if (gltf) {
            AssimpPoses.morph(source, positions, normals);
        } else if (source.mNumAnimMeshes() > 0) {
            // For other formats Assimp reports a weight of one whatever the file says.
            count(Flaw.IGNORED_MORPH, 1);
        }
        Optional<Vector3d> anchor = poses.skin(source, positions, normals);
        count(Flaw.IGNORED_SKIN, source.mNumBones() > 0 && anchor.isEmpty() ? 1 : 0);
        int[] indices = FiniteTriangles.keep(positions, stored);
        count(Flaw.NON_FINITE_TRIANGLES, (stored.length - indices.length) / 3);
        if (indices.length == 0) {
            return Optional.empty();
        }
        Vector3d offset = recentre(positions, source);

        Material material = Objects.requireNonNull(materials.get(source.mMaterialIndex()));
        Mesh mesh = withNormals(new Mesh(
                positions,
                normals,
                uvs(source, 0, material),
                uvs(source, 1, material),
                AssimpGeometry.colours(source, !gltf),
                indices));
        double opposed = gltf ? 0 : Winding.opposedShare(mesh);
        if (stl && opposed > OPPOSED_SLIVERS) {
            // An STL gives each facet's outside twice, and either may be the wrong one. This is right whichever it is.
            count(Flaw.OPPOSED_NORMALS, 1);
            Winding.turnOutwards(mesh);
            mesh = Normals.flat(mesh);
            material = material.withBothSides();
        } else if (opposed > OPPOSED_THROUGHOUT) {
            count(Flaw.OPPOSED_NORMALS, 1);
            Winding.reverseNormals(mesh);
        }
        Mesh ordered = MeshOrder.optimise(mesh, material.alpha() == Alpha.BLEND);
        return Optional.of(new Converted(ordered, material, anchor.orElse(offset), anchor.isPresent()));
    }

    // The GPU transforms in floats too, so a far mesh would tremble as the camera moves.
    private Vector3d recentre(float[] positions, AIMesh source) {
        Bounds bounds = Bounds.around(positions);
        Vector3f centre = bounds.centre();
        boolean posed = source.mNumBones() > 0 || source.mNumAnimMeshes() > 0;
        if (posed || centre.length() < ModelSource.FAR || centre.length() < FAR_FROM_ORIGIN * bounds.diagonal()) {
            return new Vector3d();
        }
        count(Flaw.COARSE_POSITIONS, Math.ulp(centre.length()) > VISIBLE_ROUNDING * bounds.diagonal() ? 1 : 0);
        for (int i = 0; i < positions.length; i++) {
            positions[i] -= centre.get(i % 3);
        }
        return new Vector3d(centre);
    }

    private float[] uvs(AIMesh source, int set, Material material) {
        if (material.maps().values().stream().noneMatch(map -> map.uvSet() == set)) {
            return AssimpGeometry.ABSENT;
        }
        float[] uvs = AssimpGeometry.uvs(source, set);
        count(Flaw.MISSING_UVS, IntStream.range(0, uvs.length).allMatch(i -> uvs[i] == uvs[i % 2]) ? 1 : 0);
        return uvs;
    }

    private Mesh withNormals(Mesh mesh) {
        if (mesh.normals().length == 0) {
            // In glTF this is how an author asks for flat shading.
            count(Flaw.MISSING_NORMALS, gltf ? 0 : 1);
            return Normals.flat(mesh);
        }
        count(Flaw.REPAIRED_NORMALS, Normals.repair(mesh));
        return mesh;
    }

    private synchronized void count(Flaw flaw, long more) {
        if (more > 0) {
            flaws.merge(flaw, more, Long::sum);
        }
    }
}
