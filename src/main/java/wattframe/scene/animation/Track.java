package wattframe.scene.animation;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The keyframes of one property. Before the first and after the last it holds still.
 *
 * @param times in seconds; they never fall
 * @param values key after key. A cubic key has its incoming tangent, its value and its outgoing tangent, as in glTF.
 */
public record Track(float[] times, float[] values, Interpolation interpolation) {
    /** How a value passes from one key to the next. */
    public enum Interpolation {
        STEP,
        LINEAR,
        CUBIC
    }

    public static Track constant(float... value) {
        return new Track(new float[1], value, Interpolation.STEP);
    }

    /** Returns how many numbers a value has. */
    public int width() {
        return values.length / times.length / (interpolation == Interpolation.CUBIC ? 3 : 1);
    }

    /** Exporters often key every property of every node, whether or not it changes. */
    boolean isConstant() {
        int width = width();
        int stride = values.length / times.length;
        return IntStream.range(0, values.length)
                .allMatch(i ->
                        (stride > width && i % stride / width != 1) ? values[i] == 0 : values[i] == values[i % stride]);
    }

    /** Tells whether its times are in order, its numbers finite, and each key has a whole value. */
    public boolean isSound() {
        int perKey = times.length * (interpolation == Interpolation.CUBIC ? 3 : 1);
        return values.length > 0
                && perKey > 0
                && values.length % perKey == 0
                && IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i]))
                && IntStream.range(0, times.length)
                        .allMatch(i -> Float.isFinite(times[i]) && times[i] >= times[Math.max(0, i - 1)]);
    }

    float end() {
        return times[times.length - 1];
    }

    /** A rotation is a quaternion, whose linear interpolation is spherical. The result is not normalised. */
    void sample(double time, boolean isRotation, double[] into) {
        int key = keyBefore(time);
        int width = width();
        boolean between = time > times[key] && key < times.length - 1 && interpolation != Interpolation.STEP;
        double span = between ? times[key + 1] - times[key] : 1;
        double t = between ? (time - times[key]) / span : 0;
        Arrays.fill(into, 0);
        if (!between) {
            add(1, interpolation == Interpolation.CUBIC ? 3 * key + 1 : key, into);
        } else if (interpolation == Interpolation.CUBIC) {
            // These are the four Hermite polynomials.
            add((1 + 2 * t) * (1 - t) * (1 - t), 3 * key + 1, into);
            add(span * t * (1 - t) * (1 - t), 3 * key + 2, into);
            add(span * t * t * (t - 1), 3 * key + 3, into);
            add(t * t * (3 - 2 * t), 3 * key + 4, into);
        } else if (isRotation) {
            double cos = 0;
            for (int i = 0; i < width; i++) {
                cos += values[width * key + i] * values[width * (key + 1) + i];
            }
            // The least angle keeps equal keys from both getting a weight of zero.
            double angle = Math.max(1e-6, Math.acos(Math.min(1, Math.abs(cos))));
            add(Math.sin((1 - t) * angle), key, into);
            add(Math.copySign(Math.sin(t * angle), cos), key + 1, into);
        } else {
            // In this form, equal keys give exactly their value.
            for (int i = 0; i < width; i++) {
                double from = values[width * key + i];
                into[i] = from + t * (values[width * (key + 1) + i] - from);
            }
        }
    }

    private void add(double weight, int element, double[] sum) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * values[sum.length * element + i];
        }
    }

    private int keyBefore(double time) {
        int low = 0;
        for (int high = times.length; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
