package wattframe.asset.lighting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.Instance;
import wattframe.scene.Light;
import wattframe.scene.Sun;
import wattframe.scene.trace.Hit;

/**
 * Chooses an exposure for a model's own lights. glTF gives them in candela and lux, and exporters disagree by a factor
 * of several hundred on what those mean.
 */
public final class LightExposure {
    /** A view is blown out if half its lit surfaces show more than this. */
    private static final double BLOWN_OUT = 2;

    /** It is black if nearly all would show less than this, even if they were white. */
    private static final double BLACK = 0.02;

    /** The brightest tenth of them start here, once exposed. */
    private static final double WELL_EXPOSED = 0.8;

    /** Lights that reach less of the view than this are details, such as a dim bulb, and not its lighting. */
    private static final double LEAST_LIT_SHARE = 0.2;

    private LightExposure() {}

    /** Returns the factor for the lights, which is one unless they would blow the view out or leave it black. */
    public static float choose(
            List<Instance> instances, Bounds bounds, Camera view, @Nullable Sun sun, List<Light> lights) {
        TracedScene scene = new TracedScene(largestThatFit(instances), bounds);
        List<Hit> seen = scene.seenBy(view);
        double[] white = sortedLuminances(seen, hit -> scene.directLight(hit, sun, lights));
        double[] shown = sortedLuminances(
                seen, hit -> scene.directLight(hit, sun, lights).mul(hit.albedo()));
        if (white.length == 0 || white.length < LEAST_LIT_SHARE * seen.size()) {
            return 1;
        }
        double bright = white[white.length * 9 / 10];
        boolean blownOut = shown.length > 0 && shown[shown.length / 2] > BLOWN_OUT;
        return blownOut || bright < BLACK ? (float) (WELL_EXPOSED / bright) : 1;
    }

    /** The surfaces that no light reaches are left out. */
    private static double[] sortedLuminances(List<Hit> seen, Function<Hit, Vector3fc> radiance) {
        return seen.stream()
                .map(radiance)
                .mapToDouble(ProbeField::luminance)
                .filter(luminance -> luminance > 0)
                .sorted()
                .toArray();
    }

    /** Walls and floors suffice to judge the light of a scene that is too large to trace whole. */
    private static List<Instance> largestThatFit(List<Instance> instances) {
        List<Instance> taken = new ArrayList<>();
        long triangles = 0;
        for (Instance instance : instances.stream()
                .sorted(Comparator.comparingDouble(each -> -each.bounds().diagonal()))
                .toList()) {
            if (triangles + instance.mesh().triangleCount() <= TracedScene.MOST_TRIANGLES) {
                triangles += instance.mesh().triangleCount();
                taken.add(instance);
            }
        }
        return taken;
    }
}
