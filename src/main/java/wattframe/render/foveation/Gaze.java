package wattframe.render.foveation;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.gl.Program;
import wattframe.image.Size;

/**
 * Where a person looks on a flat screen that faces them.
 *
 * @param across from 0 at the left to 1 at the right
 * @param down from 0 at the top to 1 at the bottom
 * @param viewDegrees the angle that the picture's width takes up at the eye; the camera's own does not matter
 */
public record Gaze(double across, double down, double viewDegrees) {
    public static final Gaze CENTRE = new Gaze(0.5, 0.5, 90);
    /** Each region starts at one of these eccentricities, from the PowerGS supplement's section C.3. */
    public static final List<Double> REGION_DEGREES = List.of(0.0, 18.0, 27.0, 33.0);

    public static final int REGIONS = REGION_DEGREES.size();
    /** A region fades into the next over this much of the next, so that the fovea is never touched. */
    public static final double BORDER_DEGREES = 3;

    private static final int AREA_SAMPLES = 48;

    /** Returns a gaze at another point, or at the nearest one in the picture. */
    public Gaze at(double newAcross, double newDown) {
        return new Gaze(Math.max(0, Math.min(1, newAcross)), Math.max(0, Math.min(1, newDown)), viewDegrees);
    }

    /** Returns how far the eye is from the screen. */
    public double distancePixels(Size size) {
        return 0.5 * size.width() / Math.tan(Math.toRadians(viewDegrees / 2));
    }

    /** Returns the region of the centre of each cell of a grid that lies over the picture from its top left. */
    public byte[] regions(Size size, Size grid, double cellWidth, double cellHeight) {
        return regions(size, grid, cellWidth, cellHeight, 0);
    }

    private byte[] regions(Size size, Size grid, double cellWidth, double cellHeight, double beyondDegrees) {
        double[] starts = IntStream.range(0, REGIONS)
                .mapToDouble(region -> cosine(region, beyondDegrees))
                .toArray();
        double distance = distancePixels(size);
        Vector3d axis = new Vector3d((across - 0.5) * size.width(), (down - 0.5) * size.height(), distance);
        Vector3d ray = new Vector3d();
        byte[] regions = new byte[grid.pixels()];
        for (int i = 0; i < regions.length; i++) {
            int row = i / grid.width();
            double x = (i % grid.width() + 0.5) * cellWidth - 0.5 * size.width();
            double cosine = axis.angleCos(ray.set(x, (row + 0.5) * cellHeight - 0.5 * size.height(), distance));
            while (regions[i] + 1 < REGIONS && cosine <= starts[regions[i] + 1]) {
                regions[i]++;
            }
        }
        return regions;
    }

    /** Returns each region's share of the picture, if each reached the given way into the next. */
    public double[] areas(Size size, double beyondDegrees) {
        Size grid = new Size(AREA_SAMPLES, AREA_SAMPLES);
        double[] areas = new double[REGIONS];
        for (byte region : regions(
                size,
                grid,
                (double) size.width() / AREA_SAMPLES,
                (double) size.height() / AREA_SAMPLES,
                beyondDegrees)) {
            areas[region] += 1.0 / grid.pixels();
        }
        return areas;
    }

    /** Sets the uniforms of {@code foveated/gaze.glsl}. */
    void setOn(Program program, Size size) {
        float tanHalfWidth = (float) Math.tan(Math.toRadians(viewDegrees / 2));
        float tanHalfHeight = tanHalfWidth / size.aspect();
        float x = (float) (2 * across - 1) * tanHalfWidth;
        float y = (float) (1 - 2 * down) * tanHalfHeight;
        float length = Vector3f.length(x, y, 1);
        program.set("tanHalfView", tanHalfWidth, tanHalfHeight);
        program.set("gazeAxis", x / length, y / length, 1 / length, 0);
    }

    /** Returns the cosine of an eccentricity that lies the given degrees beyond a region's start. */
    static float cosine(int region, double beyondDegrees) {
        return (float) Math.cos(Math.toRadians(REGION_DEGREES.get(region) + beyondDegrees));
    }
}
