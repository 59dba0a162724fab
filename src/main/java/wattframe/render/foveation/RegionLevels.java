package wattframe.render.foveation;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import wattframe.image.Size;
import wattframe.render.LevelField;

/** An effect's level in each region around the gaze. Each fades into the next over a border, as rings do. */
final class RegionLevels implements LevelField {
    private static final double[] STARTS = cosines(0);
    private static final double[] BORDER_ENDS = cosines(Gaze.BORDER_DEGREES);

    private final double[] levels;
    private final double tanHalfWidth;
    private final double tanHalfHeight;
    private final Vector3dc axis;

    RegionLevels(double[] levels, Gaze gaze, Size size) {
        this.levels = levels;
        tanHalfWidth = Math.tan(Math.toRadians(gaze.viewDegrees() / 2));
        tanHalfHeight = tanHalfWidth / size.aspect();
        axis = new Vector3d((2 * gaze.across() - 1) * tanHalfWidth, (1 - 2 * gaze.down()) * tanHalfHeight, 1)
                .normalize();
    }

    @Override
    public double levelAt(double x, double y) {
        // What lies beyond the picture's edge can still reach into it.
        double across = Math.max(-1, Math.min(1, x)) * tanHalfWidth;
        double upward = Math.max(-1, Math.min(1, y)) * tanHalfHeight;
        double cosine = axis.dot(across, upward, 1) / Vector3d.length(across, upward, 1);
        double level = levels[0];
        for (int region = 1; region < levels.length && cosine < STARTS[region]; region++) {
            double crossed = Math.min(1, (STARTS[region] - cosine) / (STARTS[region] - BORDER_ENDS[region]));
            level += crossed * (levels[region] - level);
        }
        return level;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RegionLevels field
                && Arrays.equals(levels, field.levels)
                && tanHalfWidth == field.tanHalfWidth
                && tanHalfHeight == field.tanHalfHeight
                && axis.equals(field.axis);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(levels) + axis.hashCode();
    }

    private static double[] cosines(double beyondDegrees) {
        return IntStream.range(0, Gaze.REGIONS)
                .mapToDouble(region -> Gaze.cosine(region, beyondDegrees))
                .toArray();
    }
}
