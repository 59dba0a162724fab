package wattframe.asset.assimp;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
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
import wattframe.scene.Mesh;
import wattframe.scene.Motion;
import wattframe.task.Progress;

/** Turns Assimp's meshes into ours, in parallel: repaired, trimmed to their material's needs, and ordered. */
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
     * @param atRest the mesh with its skin and morph targets applied; its transform serves only if it has a skin
     * @param offset of the mesh's origin from its node
     * @param joints empty if it has no skin
     */
    record Converted(Mesh mesh, Motion.Posed atRest, Material material, Vector3dc offset, List<Motion.Joint> joints) {
        boolean skinned() {
            return !joints.isEmpty();
        }

        Model.Part on(AssimpHierarchy hierarchy, int node, boolean animated) {
            Matrix4dc place = skinned()
                    ? atRest.transform()
                    : hierarchy.rest.placeOf(node).translate(offset, new Matrix4d());
            return new Model.Part(atRest.mesh(), material, place, animated ? motion(mesh, node, offset, joints) : null);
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

    private final AssimpHierarchy hierarchy;
    private final BitSet morphed;
    private final Map<Integer, Material> materials;
    private final boolean gltf;
    private final boolean stl;
    private final Map<Flaw, Long> flaws = new EnumMap<>(Flaw.class);

    /** The set has the nodes whose morph targets any clip drives. */
    AssimpMeshes(
            AssimpHierarchy hierarchy, BitSet morphed, Map<Integer, Material> materials, boolean gltf, boolean stl) {
        this.hierarchy = hierarchy;
        this.morphed = morphed;
        this.materials = materials;
        this.gltf = gltf;
        this.stl = stl;
    }

    /** Returns the meshes that nodes hold by index, without those that have no triangles. */
    Map<Integer, Converted> convert(
            List<AIMesh> sources, Map<Integer, List<Integer>> holders, Progress progress, Set<Warning> warnings) {
        Map<Integer, Converted> meshes = new ConcurrentHashMap<>();
        try (Progress.Bar bar = progress.start("Meshes", holders.size())) {
            List.copyOf(holders.entrySet()).parallelStream().forEach(held -> {
                convert(sources.get(held.getKey()), held.getValue()).ifPresent(mesh -> meshes.put(held.getKey(), mesh));
                bar.step();
            });
        }
        flaws.forEach((flaw, count) -> warnings.add(flaw.warning(count)));
        return meshes;
    }

    private Optional<Converted> convert(AIMesh source, List<Integer> holders) {
        int[] stored = AssimpGeometry.triangles(source);
        count(Flaw.SKIPPED_PRIMITIVES, source.mNumFaces() - stored.length / 3);
        if (stored.length == 0) {
            return Optional.empty();
        }
        float[] positions = AssimpGeometry.floats(source.mVertices());
        float[] normals = AssimpGeometry.floats(source.mNormals());
        int[] indices = FiniteTriangles.keep(positions, stored);
        count(Flaw.NON_FINITE_TRIANGLES, (stored.length - indices.length) / 3);
        if (indices.length == 0) {
            return Optional.empty();
        }
        Vector3d offset = recentre(positions, source);

        boolean driven = holders.stream().anyMatch(morphed::get);
        count(Flaw.IGNORED_MORPH, !gltf && !driven && source.mNumAnimMeshes() > 0 ? 1 : 0);
        AssimpDeformation shape = AssimpDeformation.of(
                source,
                positions,
                AssimpDeformation.targets(source, positions, normals, gltf, driven),
                hierarchy,
                holders.get(0));
        count(Flaw.IGNORED_SKIN, source.mNumBones() > 0 && shape.joints().isEmpty() ? 1 : 0);
        Material material = Objects.requireNonNull(materials.get(source.mMaterialIndex()));
        Mesh mesh = withNormals(new Mesh(
                positions,
                normals,
                uvs(source, 0, material),
                uvs(source, 1, material),
                AssimpGeometry.colours(source, !gltf),
                indices,
                shape.deformation()));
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
        Mesh ordered = MeshOrder.optimise(mesh, material.isBlended());
        Motion.Posed atRest =
                motion(ordered, holders.get(0), offset, shape.joints()).in(hierarchy.rest);
        return Optional.of(new Converted(ordered, atRest, material, offset, shape.joints()));
    }

    private static Motion motion(Mesh mesh, int node, Vector3dc offset, List<Motion.Joint> joints) {
        return joints.isEmpty()
                ? Motion.rigid(mesh, node, new Matrix4d().translation(offset))
                : new Motion(mesh, node, joints);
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
