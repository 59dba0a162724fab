package wattframe.generator.kit;

import static wattframe.generator.kit.Place.point;
import static wattframe.scene.shape.MeshBuilder.triple;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Matrix3x2f;
import org.joml.Matrix4fc;
import org.joml.RoundingMode;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector4f;
import wattframe.scene.Instance;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Material.Slot;
import wattframe.scene.Mesh;
import wattframe.scene.TextureMap;
import wattframe.scene.TextureMap.Wrap;
import wattframe.scene.trace.Hit;
import wattframe.scene.trace.RayCaster;

/**
 * Bakes ambient occlusion at the vertices. Each one's value becomes its second texture coordinate, which looks up the
 * grey {@link #RAMP}: unlike a vertex colour that leaves sunlight alone, and unlike a light map it needs no atlas.
 */
public final class OcclusionBake {
    /** The occlusion map of every material that is to be baked. */
    public static final TextureMap RAMP = new TextureMap(
            Painter.paint(64, (u, v) -> new Vector4f(point(u, u, u), 1)),
            Wrap.CLAMP,
            Wrap.CLAMP,
            false,
            1,
            new Matrix3x2f());

    private static final float REACH = 5;
    private static final float SURFACE_CLEARANCE = 0.004f;
    private static final int LEAST_RAYS_PER_TRIANGLE = 40;
    private static final int RAYS_PER_SQUARE_METRE = 3000;

    /** Vertices that look alike share one value, or texture seams would show. */
    private record Site(Vector3i position, Vector3i normal) {}

    private final RayCaster occluders;
    private final Random random = new Random(1);

    private OcclusionBake(List<Instance> instances) {
        occluders = new RayCaster(instances.stream()
                .filter(instance -> instance.material().alpha() == Alpha.OPAQUE)
                .toList());
    }

    /**
     * A shared mesh stays shared, and gets the mean over the places where it stands. What moves and what stands still
     * are baked apart, so that neither leaves its mark on the other.
     */
    public static List<Instance> of(List<Instance> instances) {
        return Stream.of(false, true)
                .map(moves -> instances.stream()
                        .filter(instance -> moves == (instance.motion() != null))
                        .toList())
                .flatMap(OcclusionBake::ofGroup)
                .toList();
    }

    private static Stream<Instance> ofGroup(List<Instance> instances) {
        Map<Mesh, List<Matrix4fc>> places = new LinkedHashMap<>();
        for (Instance instance : instances) {
            if (RAMP.equals(instance.material().maps().get(Slot.OCCLUSION))) {
                places.computeIfAbsent(instance.mesh(), mesh -> new ArrayList<>())
                        .add(instance.transform());
            }
        }
        OcclusionBake bake = new OcclusionBake(instances);
        Map<Mesh, Mesh> baked = new HashMap<>();
        places.forEach((mesh, transforms) -> baked.put(mesh, bake.baked(mesh, transforms)));
        return instances.stream()
                .map(old -> new Instance(
                        baked.getOrDefault(old.mesh(), old.mesh()),
                        old.material(),
                        old.transform(),
                        true,
                        old.motion()));
    }

    private Mesh baked(Mesh mesh, List<Matrix4fc> places) {
        Map<Site, Mean> sites = new HashMap<>();
        List<Mean> openness = IntStream.range(0, mesh.vertexCount())
                .mapToObj(vertex -> sites.computeIfAbsent(site(mesh, vertex), site -> new Mean()))
                .toList();
        for (int i = 0; i < mesh.indices().length; i += 3) {
            sampleTriangle(mesh, Arrays.copyOfRange(mesh.indices(), i, i + 3), places, openness);
        }
        float[] uv1 = new float[2 * mesh.vertexCount()];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            uv1[2 * vertex] = openness.get(vertex).value();
        }
        return new Mesh(mesh.positions(), mesh.normals(), mesh.uv0(), uv1, mesh.colours(), mesh.indices());
    }

    // Rays leave from all over a triangle, not from its corners, which are often buried in a neighbouring piece.
    private void sampleTriangle(Mesh mesh, int[] corners, List<Matrix4fc> places, List<Mean> openness) {
        Matrix3f positions = columns(mesh.positions(), corners);
        Matrix3f normals = columns(mesh.normals(), corners);
        float area = point(-1, 1, 0)
                        .mul(positions)
                        .cross(point(-1, 0, 1).mul(positions))
                        .length()
                / 2;
        for (int ray = 0; ray < LEAST_RAYS_PER_TRIANGLE + area * RAYS_PER_SQUARE_METRE; ray++) {
            Matrix4fc place = places.get(random.nextInt(places.size()));
            Vector3f weights = barycentric();
            Vector3f normal =
                    new Vector3f(weights).mul(normals).mulDirection(place).normalize();
            Vector3f origin =
                    new Vector3f(weights).mul(positions).mulPosition(place).fma(SURFACE_CLEARANCE, normal);
            Hit hit = occluders.cast(origin, cosineWeighted(normal), REACH);
            if (hit == null || !hit.fromBehind()) {
                for (int corner = 0; corner < 3; corner++) {
                    openness.get(corners[corner]).add(hit == null ? 1 : hit.distance() / REACH, weights.get(corner));
                }
            }
        }
    }

    private Vector3f barycentric() {
        double root = Math.sqrt(random.nextDouble());
        double along = random.nextDouble();
        return point(1 - root, root * along, root * (1 - along));
    }

    private Vector3f cosineWeighted(Vector3fc normal) {
        return point(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize()
                .add(normal)
                .normalize();
    }

    private static Matrix3f columns(float[] packed, int[] corners) {
        return new Matrix3f(triple(packed, corners[0]), triple(packed, corners[1]), triple(packed, corners[2]));
    }

    private static Site site(Mesh mesh, int vertex) {
        return new Site(
                new Vector3i(triple(mesh.positions(), vertex).mul(1000), RoundingMode.HALF_EVEN),
                new Vector3i(triple(mesh.normals(), vertex).mul(8), RoundingMode.HALF_EVEN));
    }

    private static final class Mean {
        private float sum;
        private float weights;

        void add(float value, float weight) {
            sum += value * weight;
            weights += weight;
        }

        float value() {
            return weights == 0 ? 0 : sum / weights;
        }
    }
}
