package wattframe.render.splat;

import org.joml.Matrix3f;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Program;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Size;
import wattframe.scene.splat.SplatLevels;
import wattframe.scene.splat.Splats;

/** Splats in textures, by rank, as {@code splat/project.frag} reads them. */
final class GpuSplats implements AutoCloseable {
    /** With fifteen texels of harmonics each, so many splats fit in the 16,384 texels that OpenGL 4.1 promises. */
    static final int PER_ROW = 1024;

    final RankedSplats ranked;

    private final Owner owner = new Owner();
    private final Texture shapes;
    private final Texture colours;
    private final Texture harmonics;

    GpuSplats(Gl gl, RankedSplats ranked) {
        this.ranked = ranked;
        int rows = rowsFor(ranked.count);
        int coefficients = Splats.coefficients(ranked.splats.bands());
        shapes = blank(gl, "splat shapes", Format.RGB32F, 3, rows);
        colours = blank(gl, "splat colours", Format.RGBA16F, 2, rows + SplatLevels.DEEPEST);
        harmonics = blank(
                gl, "splat harmonics", Format.RGB16_SNORM, Math.max(1, coefficients), coefficients > 0 ? rows : 1);
        uploadShapes();
        uploadColours();
        if (coefficients > 0) {
            uploadHarmonics(3 * coefficients);
        }
    }

    static int rowsFor(int splats) {
        return Math.max(1, (splats + PER_ROW - 1) / PER_ROW);
    }

    void bindTo(Program program) {
        program.bind("shapes", shapes);
        program.bind("colours", colours);
        program.bind("harmonics", harmonics);
        program.set("splatCount", ranked.count);
        program.set("storedCoefficients", Splats.coefficients(ranked.splats.bands()));
        program.set("antialiased", ranked.splats.antialiased() ? 1f : 0f);
    }

    private Texture blank(Gl gl, String label, Format format, int texelsEach, int rows) {
        return owner.own(Texture.blank(gl, label, format, new Size(texelsEach * PER_ROW, rows), Sampling.TEXELS));
    }

    /** A splat has its centre, its covariance's diagonal, and then the covariance's xy, xz and yz. */
    private void uploadShapes() {
        float[] row = new float[9 * PER_ROW];
        Matrix3f axes = new Matrix3f();
        Matrix3f covariance = new Matrix3f();
        for (int rank = 0; rank < ranked.count; rank++) {
            int at = 9 * (rank % PER_ROW);
            System.arraycopy(ranked.spheres, 4 * rank, row, at, 3);
            ranked.axes(rank, axes).mul(axes.transpose(covariance), covariance);
            row[at + 3] = covariance.m00;
            row[at + 4] = covariance.m11;
            row[at + 5] = covariance.m22;
            row[at + 6] = covariance.m01;
            row[at + 7] = covariance.m02;
            row[at + 8] = covariance.m12;
            if (endsRow(rank, ranked.count)) {
                shapes.replaceRows(rank / PER_ROW, 1, row);
            }
        }
    }

    /** The dense colours fill the left half. Each halving's follow one another up the right half. */
    private void uploadColours() {
        float[] row = new float[2 * 4 * PER_ROW];
        int halvings = 1;
        int firstRow = 0;
        for (int y = 0; y < colours.size().height(); y++) {
            int rows = rowsFor(SplatLevels.keptAt(halvings, ranked.count));
            if (y == firstRow + rows && halvings < SplatLevels.DEEPEST) {
                firstRow = y;
                halvings++;
            }
            fillColours(row, 0, 0, y * PER_ROW);
            fillColours(row, 4 * PER_ROW, halvings, (y - firstRow) * PER_ROW);
            colours.replaceRows(y, 1, row);
        }
    }

    private void fillColours(float[] row, int start, int halvings, int firstRank) {
        int count = Math.min(PER_ROW, SplatLevels.keptAt(halvings, ranked.count) - firstRank);
        for (int i = 0; i < 4 * count; i++) {
            row[start + i] = ranked.colour(firstRank + i / 4, halvings, i % 4);
        }
    }

    private void uploadHarmonics(int each) {
        short[] row = new short[each * PER_ROW];
        for (int rank = 0; rank < ranked.count; rank++) {
            System.arraycopy(
                    ranked.splats.harmonics(), each * ranked.indexOf(rank), row, each * (rank % PER_ROW), each);
            if (endsRow(rank, ranked.count)) {
                harmonics.replaceRows(rank / PER_ROW, 1, row);
            }
        }
    }

    private static boolean endsRow(int rank, int count) {
        return rank % PER_ROW == PER_ROW - 1 || rank == count - 1;
    }

    @Override
    public void close() {
        owner.close();
    }
}
