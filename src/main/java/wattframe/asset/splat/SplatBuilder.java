package wattframe.asset.splat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import wattframe.asset.Limit;
import wattframe.asset.UpAxis;
import wattframe.asset.Warning;
import wattframe.asset.source.ModelSource;
import wattframe.io.Decimal;
import wattframe.scene.splat.Splats;

/** The arrays that a reader fills, with the decodings that formats share and the checks before and after. */
final class SplatBuilder {
    /** Some formats have one band more than is drawn. */
    static final int MOST_STORED_BANDS = 4;

    // Real files take 5 bytes or more for a splat, and a compressed run of zeros a twentieth of a byte.
    private static final int SPLATS_IN_ANY_FILE = 1_000_000;
    private static final int SPLATS_PER_BYTE = 4;
    /** The square of anything larger would overflow a float. */
    private static final double LARGEST = 1e15;

    private static final int ORIGIN_SAMPLE = 1_001;

    final int count;
    /** This counts those that are kept, for one colour channel. */
    final int coefficients;

    final float[] positions;
    final float[] scales;
    final float[] rotations;
    final float[] colours;
    final short[] harmonics;

    private final Splats splats;
    private final Vector3d origin = new Vector3d();
    private final List<Warning> warnings = new ArrayList<>();

    /** The count must have passed {@link #checkCount}. */
    SplatBuilder(int count, int storedBands, boolean antialiased) {
        if (storedBands > Splats.MOST_BANDS) {
            warnings.add(Warning.droppedHarmonics());
        }
        this.count = count;
        splats = Splats.allocate(count, Math.min(storedBands, Splats.MOST_BANDS), antialiased);
        coefficients = Splats.coefficients(splats.bands());
        positions = splats.positions();
        scales = splats.scales();
        rotations = splats.rotations();
        colours = splats.colours();
        harmonics = splats.harmonics();
    }

    static int checkCount(long count, long fileBytes) throws IOException {
        if (count <= 0) {
            throw new IOException("it has no splats, points or triangles to draw");
        }
        Limit.SPLATS.check(count);
        if (count > SPLATS_IN_ANY_FILE + SPLATS_PER_BYTE * fileBytes) {
            throw new IOException(Decimal.format(
                    "it claims %,d splats, which is over the limit for a file of %,d bytes", count, fileBytes));
        }
        return (int) count;
    }

    /** Takes the number of coefficients in all three channels. */
    static int bandsOf(long values) throws IOException {
        return IntStream.rangeClosed(0, MOST_STORED_BANDS)
                .filter(bands -> 3L * Splats.coefficients(bands) == values)
                .findFirst()
                .orElseThrow(() -> new IOException(
                        "it has " + values + " harmonic coefficients for a splat, and not 0, 9, 24, 45 or 72"));
    }

    static float baseColour(double coefficient) {
        return (float) (0.5 + Splats.BAND_ZERO * coefficient);
    }

    static float sigmoid(double logit) {
        return (float) (1 / (1 + Math.exp(-logit)));
    }

    void warn(Warning warning) {
        warnings.add(warning);
    }

    /** A value that is not finite has its splat dropped. */
    void harmonic(int splat, int coefficient, int channel, float value) {
        harmonics[3 * (splat * coefficients + coefficient) + channel] = Splats.quantiseHarmonic(value);
        if (!Float.isFinite(value)) {
            colours[4 * splat] = Float.NaN;
        }
    }

    float harmonicAt(int splat, int coefficient, int channel) {
        return Splats.HARMONIC_STEP * harmonics[3 * (splat * coefficients + coefficient) + channel];
    }

    /**
     * Sets a rotation from all but its largest component, each from -1 to 1 for ±1/√2.
     *
     * @param omitted the place of the largest
     * @param realFirst whether the order is w, x, y, z, and not x, y, z, w
     */
    void smallestThree(int splat, boolean realFirst, int omitted, double first, double second, double third) {
        double largest = Math.sqrt(Math.max(0, 2 - first * first - second * second - third * third));
        int shift = realFirst ? 3 : 0;
        // The quaternion is √2 long until it is normalised with all the others.
        rotations[4 * splat + (omitted + shift) % 4] = (float) largest;
        rotations[4 * splat + ((omitted <= 0 ? 1 : 0) + shift) % 4] = (float) first;
        rotations[4 * splat + ((omitted <= 1 ? 2 : 1) + shift) % 4] = (float) second;
        rotations[4 * splat + ((omitted <= 2 ? 3 : 2) + shift) % 4] = (float) third;
    }

    /** Sets all positions. If they are far from the origin, they are stored relative to their median. */
    void place(double[] exact) {
        int stride = Math.max(1, count / ORIGIN_SAMPLE);
        for (int axis = 0; axis < 3; axis++) {
            double[] sample = IntStream.iterate(axis, i -> i < exact.length, i -> i + 3 * stride)
                    .mapToDouble(i -> exact[i])
                    .filter(value -> Math.abs(value) < LARGEST)
                    .sorted()
                    .toArray();
            origin.setComponent(axis, sample.length == 0 ? 0 : Math.rint(sample[sample.length / 2]));
        }
        if (origin.length() < ModelSource.FAR) {
            origin.zero();
        }
        for (int i = 0; i < exact.length; i++) {
            positions[i] = (float) (exact[i] - origin.get(i % 3));
        }
    }

    SplatModel finish(UpAxis up) throws IOException {
        Splats kept = finiteSplats();
        if (2 * kept.count() < count) {
            throw new IOException("it is damaged: most of its splats have a value at NaN or infinity");
        }
        return new SplatModel(kept, origin, up, false, warnings);
    }

    /** Takes positions and colours as they were set, and gives each point its shape. */
    SplatModel finishAsPoints() throws IOException {
        Splats kept = finiteSplats();
        float[] radii = PointSpacing.standardDeviations(kept.positions());
        for (int i = 0; i < radii.length; i++) {
            Arrays.fill(kept.scales(), 3 * i, 3 * i + 3, radii[i]);
            kept.colours()[4 * i + 3] = 1;
        }
        return new SplatModel(kept, origin, UpAxis.Y, true, warnings);
    }

    private Splats finiteSplats() throws IOException {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (isFinite(positions, 3, i)
                    && isFinite(scales, 3, i)
                    && isFinite(rotations, 4, i)
                    && isFinite(colours, 4, i)) {
                normalise(i);
                if (kept < i) {
                    move(i, kept);
                }
                kept++;
            }
        }
        if (kept == count) {
            return splats;
        }
        if (kept == 0) {
            throw new IOException("it is damaged: every splat or point has a value at NaN or infinity");
        }
        warnings.add(Warning.nonFiniteSplats(count - kept));
        return new Splats(
                Arrays.copyOf(positions, 3 * kept),
                Arrays.copyOf(scales, 3 * kept),
                Arrays.copyOf(rotations, 4 * kept),
                Arrays.copyOf(colours, 4 * kept),
                splats.bands(),
                Arrays.copyOf(harmonics, 3 * coefficients * kept),
                splats.antialiased());
    }

    private static boolean isFinite(float[] values, int width, int splat) {
        float sum = 0;
        for (int i = width * splat; i < width * (splat + 1); i++) {
            sum += Math.abs(values[i]);
        }
        return sum < LARGEST;
    }

    private void normalise(int splat) {
        double squared = 0;
        for (int i = 4 * splat; i < 4 * splat + 4; i++) {
            squared += (double) rotations[i] * rotations[i];
        }
        if (squared == 0) {
            rotations[4 * splat + 3] = 1;
        } else {
            double inverse = 1 / Math.sqrt(squared);
            for (int i = 4 * splat; i < 4 * splat + 4; i++) {
                rotations[i] = (float) (rotations[i] * inverse);
            }
        }
        for (int i = 3 * splat; i < 3 * splat + 3; i++) {
            scales[i] = Math.abs(scales[i]);
        }
        colours[4 * splat + 3] = Math.max(0, Math.min(1, colours[4 * splat + 3]));
    }

    private void move(int from, int to) {
        System.arraycopy(positions, 3 * from, positions, 3 * to, 3);
        System.arraycopy(scales, 3 * from, scales, 3 * to, 3);
        System.arraycopy(rotations, 4 * from, rotations, 4 * to, 4);
        System.arraycopy(colours, 4 * from, colours, 4 * to, 4);
        System.arraycopy(harmonics, 3 * coefficients * from, harmonics, 3 * coefficients * to, 3 * coefficients);
    }
}
