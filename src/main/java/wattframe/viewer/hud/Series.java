package wattframe.viewer.hud;

import java.util.Arrays;
import wattframe.viewer.ui.Plot;

/** The recent values of one quantity, for a plot. Values that come close together are averaged into one point. */
public final class Series {
    public static final double SECONDS = 30;
    private static final double POINT_SECONDS = 0.2;

    private final double[] times = new double[(int) (SECONDS / POINT_SECONDS) + 2];
    private final double[] values = new double[times.length];
    private int size;
    private int averaged;

    /** A value that is not known leaves no point. */
    public void add(double time, double value) {
        if (!Double.isFinite(value)) {
            return;
        }
        if (size > 0 && time - times[size - 1] < POINT_SECONDS) {
            values[size - 1] += (value - values[size - 1]) / ++averaged;
            return;
        }
        while (size > 0 && time - times[0] > SECONDS) {
            size--;
            System.arraycopy(times, 1, times, 0, size);
            System.arraycopy(values, 1, values, 0, size);
        }
        times[size] = time;
        values[size++] = value;
        averaged = 1;
    }

    /** Leaves out what has passed the plot's left edge. */
    public float[] pointsOn(Plot plot) {
        int first = (int)
                Arrays.stream(times, 0, size).filter(time -> time < plot.left()).count();
        return plot.points(size - first, i -> times[first + i], i -> values[first + i]);
    }

    public double greatest() {
        return Arrays.stream(values, 0, size).max().orElse(0);
    }
}
