package wattframe.asset.view;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.splat.Splats;

/**
 * Where splats are, in their own axes. It goes by medians, which stray splats cannot move.
 *
 * @param coreRadius half of the splats are this near to the centre
 * @param unbounded whether they thin out into surroundings, as in a capture of a garden, and so have no outside
 * @param sample some of those that are not stray
 * @param margin how far a typical splat reaches from its centre
 * @param bounds around all that are not stray
 */
public record SplatExtent(
        Vector3fc centre, double coreRadius, boolean unbounded, List<Vector3f> sample, float margin, Bounds bounds) {
    private static final int SAMPLE = 10_000;
    /** Training leaves a haze of splats that are fainter than this. */
    private static final float FAINT = 0.05f;

    // These three are in core radii. A rod reaches 2, a ball 1.3, and a figure on a wide base about 3.
    private static final double OBJECT_REACH = 4;
    private static final double NEAR_SURROUNDINGS = 8;
    private static final double FAR_SURROUNDINGS = 30;
    /** Stray splats and a far shell put less than this share in the near surroundings. */
    private static final double SURROUNDING_SHARE = 0.04;

    // A splat is stray if it is half as far again as nearly all the others.
    private static final double NEARLY_ALL = 0.98;
    private static final double BEYOND = 1.5;

    public static SplatExtent of(Splats splats) {
        float[] positions = splats.positions();
        int[] chosen = sampleOf(splats);
        Vector3f centre = new Vector3f();
        for (int axis = 0; axis < 3; axis++) {
            int offset = axis;
            centre.setComponent(axis, (float) median(chosen, i -> positions[3 * i + offset]));
        }
        float[] scales = splats.scales();
        float margin = 2
                * (float) median(chosen, i -> Math.max(scales[3 * i], Math.max(scales[3 * i + 1], scales[3 * i + 2])));
        List<Vector3f> points = Arrays.stream(chosen)
                .mapToObj(i -> new Vector3f(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]))
                .toList();
        double[] distances =
                points.stream().mapToDouble(centre::distance).sorted().toArray();
        // Scanners write every missed point at one place, which may be most of a file.
        double[] apart =
                Arrays.stream(distances).filter(distance -> distance > 0).toArray();
        double core = Math.max(margin, apart.length == 0 ? 0 : apart[apart.length / 2]);
        boolean unbounded = within(distances, NEAR_SURROUNDINGS * core) - within(distances, OBJECT_REACH * core)
                > SURROUNDING_SHARE * distances.length;
        int kept = within(distances, (unbounded ? FAR_SURROUNDINGS : OBJECT_REACH) * core);
        double reach = Math.max(core, BEYOND * distances[(int) (NEARLY_ALL * kept)]);
        return new SplatExtent(
                centre,
                core,
                unbounded,
                points.stream().filter(point -> centre.distance(point) <= reach).toList(),
                margin,
                boundsWithin(positions, centre, reach).grownBy(margin));
    }

    // The choice is random because a stride could fall in step with a grid of points.
    private static int[] sampleOf(Splats splats) {
        int[] any = splats.count() <= SAMPLE
                ? IntStream.range(0, splats.count()).toArray()
                : new Random(0).ints(SAMPLE, 0, splats.count()).toArray();
        int[] visible = Arrays.stream(any)
                .filter(i -> splats.colours()[4 * i + 3] >= FAINT)
                .toArray();
        return visible.length == 0 ? any : visible;
    }

    private static double median(int[] chosen, IntToDoubleFunction value) {
        return Arrays.stream(chosen).mapToDouble(value).sorted().toArray()[chosen.length / 2];
    }

    private static int within(double[] distances, double limit) {
        return (int)
                Arrays.stream(distances).filter(distance -> distance <= limit).count();
    }

    private static Bounds boundsWithin(float[] positions, Vector3fc centre, double reach) {
        Vector3f min = new Vector3f(centre);
        Vector3f max = new Vector3f(centre);
        Vector3f point = new Vector3f();
        for (int i = 0; i < positions.length; i += 3) {
            if (centre.distance(point.set(positions[i], positions[i + 1], positions[i + 2])) <= reach) {
                min.min(point);
                max.max(point);
            }
        }
        return new Bounds(min, max);
    }
}
