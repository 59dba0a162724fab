package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Mesh;

/** Gathers neighbouring copies of a small mesh into one draw. */
final class Instancing {
    /** A group is culled as one, so it stays small enough that drawing it in vain costs no more than a few calls. */
    private static final int MAX_TRIANGLES = 1024;

    private record Kind(Mesh mesh, Material material, boolean mirrored, boolean castsShadow) {
        static Kind of(Instance instance) {
            return new Kind(instance.mesh(), instance.material(), instance.isMirrored(), instance.castsShadow());
        }
    }

    private record Copy(Instance instance, Vector3fc centre) {}

    private Instancing() {}

    /** Blended instances stay alone, since they are sorted by distance, and so do those that move. */
    static List<List<Instance>> groups(List<Instance> instances) {
        Map<Kind, List<Copy>> kinds = new LinkedHashMap<>();
        List<List<Instance>> groups = new ArrayList<>();
        for (Instance instance : instances) {
            if (instance.motion() != null || instance.material().isBlended()) {
                groups.add(List.of(instance));
            } else {
                kinds.computeIfAbsent(Kind.of(instance), kind -> new ArrayList<>())
                        .add(new Copy(instance, instance.bounds().centre()));
            }
        }
        kinds.forEach((kind, copies) -> split(
                copies, Math.max(1, MAX_TRIANGLES / Math.max(1, kind.mesh().triangleCount())), groups));
        return groups;
    }

    private static void split(List<Copy> copies, int most, List<List<Instance>> groups) {
        if (copies.size() <= most) {
            groups.add(copies.stream().map(Copy::instance).toList());
            return;
        }
        Vector3f low = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f high = new Vector3f(Float.NEGATIVE_INFINITY);
        for (Copy copy : copies) {
            low.min(copy.centre());
            high.max(copy.centre());
        }
        int longest = high.sub(low).maxComponent();
        copies.sort(Comparator.comparingDouble(copy -> copy.centre().get(longest)));
        split(copies.subList(0, copies.size() / 2), most, groups);
        split(copies.subList(copies.size() / 2, copies.size()), most, groups);
    }
}
