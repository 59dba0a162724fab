package wattframe.asset.splat;

import java.io.IOException;
import java.util.Arrays;
import wattframe.asset.UpAxis;
import wattframe.asset.source.PlyReader.Element;

/** Reads PlayCanvas's compressed PLY, whose values are packed between limits that each chunk of splats shares. */
final class CompressedPly {
    private static final int CHUNK = 256;
    private static final String[] RANGES = {"x", "y", "z", "scale_x", "scale_y", "scale_z", "r", "g", "b"};
    private static final int SCALE = 3;
    private static final int COLOUR = 6;

    private CompressedPly() {}

    static SplatModel read(PlyFile ply, Element vertices, int count) throws IOException {
        int[] packed = PlyFile.columns(vertices, "packed_position", "packed_rotation", "packed_scale", "packed_color");
        Element sh = ply.find("sh").orElse(null);
        int[] harmonics = sh == null ? new int[0] : PlyFile.harmonicColumns(sh);
        if (sh != null && sh.count() != count) {
            throw new IOException("it is damaged: it has harmonics for " + sh.count() + " of " + count + " splats");
        }
        double[][] chunks = chunks(ply, count);
        SplatBuilder out = new SplatBuilder(count, SplatBuilder.bandsOf(harmonics.length), false);
        double[] positions = new double[3 * count];
        ply.forEachRow(vertices, (i, row) -> {
            double[] limits = chunks[i / CHUNK];
            long rotation = (long) row[packed[1]];
            long colour = (long) row[packed[3]];
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * i + axis] = between(limits, axis, component((long) row[packed[0]], axis));
                out.scales[3 * i + axis] =
                        (float) Math.exp(between(limits, SCALE + axis, component((long) row[packed[2]], axis)));
                out.colours[4 * i + axis] = (float) between(limits, COLOUR + axis, share(colour, 24 - 8 * axis, 8));
            }
            out.colours[4 * i + 3] = (float) share(colour, 0, 8);
            out.smallestThree(
                    i,
                    true,
                    (int) (rotation >> 30) & 3,
                    2 * share(rotation, 20, 10) - 1,
                    2 * share(rotation, 10, 10) - 1,
                    2 * share(rotation, 0, 10) - 1);
        });
        if (sh != null) {
            int stored = harmonics.length / 3;
            ply.forEachRow(sh, (i, row) -> {
                for (int channel = 0; channel < 3; channel++) {
                    for (int k = 0; k < out.coefficients; k++) {
                        // The writer rounds down, so a byte stands for the middle of its step.
                        out.harmonic(i, k, channel, (float) (row[harmonics[channel * stored + k]] + 0.5) / 32 - 4);
                    }
                }
            });
        }
        out.place(positions);
        return out.finish(UpAxis.NEGATIVE_Y);
    }

    /** Returns for each chunk the least and the greatest value of each of {@link #RANGES}. */
    private static double[][] chunks(PlyFile ply, int count) throws IOException {
        int needed = (count + CHUNK - 1) / CHUNK;
        Element element = ply.find("chunk")
                .filter(found -> found.count() == needed)
                .orElseThrow(
                        () -> new IOException("it is damaged: its " + count + " splats need " + needed + " chunks"));
        // Early files have no limits for colour.
        int[] columns = PlyFile.columns(
                element,
                Arrays.stream(RANGES, 0, element.has("min_r") ? RANGES.length : COLOUR)
                        .flatMap(range -> Arrays.stream(new String[] {"min_" + range, "max_" + range}))
                        .toArray(String[]::new));
        double[][] chunks = new double[needed][2 * RANGES.length];
        ply.forEachRow(
                element,
                (chunk, row) -> Arrays.setAll(chunks[chunk], i -> i < columns.length ? row[columns[i]] : i % 2));
        return chunks;
    }

    private static double between(double[] limits, int range, double share) {
        return limits[2 * range] + share * (limits[2 * range + 1] - limits[2 * range]);
    }

    private static double component(long vector, int axis) {
        return axis == 1 ? share(vector, 11, 10) : share(vector, axis == 0 ? 21 : 0, 11);
    }

    private static double share(long packed, int shift, int bits) {
        int most = (1 << bits) - 1;
        return (double) ((packed >> shift) & most) / most;
    }
}
