package wattframe.asset.splat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import wattframe.asset.UpAxis;
import wattframe.asset.Warning;
import wattframe.asset.gltf.GltfPoints;
import wattframe.asset.gltf.PointPrimitive;
import wattframe.image.Srgb;
import wattframe.scene.splat.Splats;

/** Reads glTF's {@code KHR_gaussian_splatting}, or plain points, into one set in the model's coordinates. */
final class GltfSplats {
    private static final String PREFIX = PointPrimitive.SPLATTING + ":";
    private static final String SRGB = "srgb_rec709_display";
    private static final String LINEAR = "lin_rec709_display";
    /** sRGB is so steep near black that its slope there would turn faint harmonics into bright ones. */
    private static final float DARKEST_SLOPE_AT = 0.02f;

    private static final float SLOPE_STEP = 0.01f;

    private final PointPrimitive primitive;
    private final SplatBuilder out;
    private final int first;
    private final int count;

    private GltfSplats(PointPrimitive primitive, SplatBuilder out, int first) throws IOException {
        this.primitive = primitive;
        this.out = out;
        this.first = first;
        count = (int) primitive.count();
    }

    /** Returns empty for a file of meshes. */
    static Optional<SplatModel> read(Path file) throws IOException {
        Set<Warning> warnings = new LinkedHashSet<>();
        GltfPoints found = GltfPoints.of(file, warnings).orElse(null);
        if (found == null) {
            return Optional.empty();
        }
        long total = 0;
        int bands = 0;
        for (PointPrimitive primitive : found.primitives()) {
            checkKind(primitive, warnings);
            total += primitive.count();
            bands = Math.max(bands, bands(primitive));
        }
        SplatBuilder out = new SplatBuilder(SplatBuilder.checkCount(total, found.bufferBytes()), bands, false);
        warnings.forEach(out::warn);
        double[] positions = new double[3 * out.count];
        int first = 0;
        for (PointPrimitive primitive : found.primitives()) {
            GltfSplats part = new GltfSplats(primitive, out, first);
            part.positions(positions);
            if (found.areSplats()) {
                part.splats();
            } else {
                part.pointColours();
            }
            first += part.count;
        }
        out.place(positions);
        return Optional.of(found.areSplats() ? out.finish(UpAxis.Y) : out.finishAsPoints());
    }

    private static void checkKind(PointPrimitive primitive, Set<Warning> warnings) throws IOException {
        boolean splats = !primitive.splatting().isMissingNode();
        if (primitive.has("_ROTATION") || (splats && primitive.has("COLOR_0") && !primitive.has(PREFIX + "OPACITY"))) {
            throw new IOException("it follows a draft of " + PointPrimitive.SPLATTING
                    + ", which is not supported; export it again as .ply, or with a current glTF exporter");
        }
        String kernel = primitive.splatting().path("kernel").asText("ellipse");
        String colours = colourSpace(primitive);
        if (!kernel.equals("ellipse") || !(colours.equals(SRGB) || colours.equals(LINEAR))) {
            throw new IOException("its splats have the kernel " + kernel + " and the colour space " + colours
                    + ", and only ellipse with " + SRGB + " or " + LINEAR + " is supported");
        }
        if (colours.equals(LINEAR)) {
            warnings.add(Warning.linearSplats());
        }
    }

    private static String colourSpace(PointPrimitive primitive) {
        return primitive.splatting().path("colorSpace").asText(SRGB);
    }

    private static int bands(PointPrimitive primitive) {
        int bands = 0;
        while (bands < SplatBuilder.MOST_STORED_BANDS && primitive.has(harmonic(bands + 1, 0))) {
            bands++;
        }
        return bands;
    }

    private static String harmonic(int band, int number) {
        return PREFIX + "SH_DEGREE_" + band + "_COEF_" + number;
    }

    private void positions(double[] all) throws IOException {
        double[] own = primitive.values("POSITION", 3);
        Vector3d point = new Vector3d();
        for (int i = 0; i < own.length; i += 3) {
            primitive.toModel().transformPosition(own[i], own[i + 1], own[i + 2], point);
            for (int axis = 0; axis < 3; axis++) {
                all[3 * first + i + axis] = point.get(axis);
            }
        }
    }

    private void pointColours() throws IOException {
        int width = primitive.has("COLOR_0") ? Math.max(3, primitive.width("COLOR_0")) : 0;
        double[] linear = width == 0 ? new double[0] : primitive.values("COLOR_0", width);
        for (int i = 0; i < count; i++) {
            for (int channel = 0; channel < 3; channel++) {
                out.colours[4 * (first + i) + channel] =
                        width == 0 ? PointPly.UNCOLOURED : Srgb.encode((float) linear[width * i + channel]);
            }
        }
    }

    private void splats() throws IOException {
        copy(primitive.values(PREFIX + "SCALE", 3), out.scales, 3 * first);
        copy(primitive.values(PREFIX + "ROTATION", 4), out.rotations, 4 * first);
        double[] opacities = primitive.values(PREFIX + "OPACITY", 1);
        double[] base = primitive.values(harmonic(0, 0), 3);
        for (int i = 0; i < count; i++) {
            for (int channel = 0; channel < 3; channel++) {
                out.colours[4 * (first + i) + channel] = SplatBuilder.baseColour(base[3 * i + channel]);
            }
            out.colours[4 * (first + i) + 3] = (float) opacities[i];
        }
        for (int band = 1; band <= Math.min(Splats.MOST_BANDS, bands(primitive)); band++) {
            for (int number = 0; number <= 2 * band; number++) {
                double[] values = primitive.values(harmonic(band, number), 3);
                for (int i = 0; i < values.length; i++) {
                    out.harmonic(first + i / 3, Splats.coefficients(band - 1) + number, i % 3, (float) values[i]);
                }
            }
        }
        if (colourSpace(primitive).equals(LINEAR)) {
            encodeAsSrgb();
        }
        Matrix3d linear = primitive.toModel().get3x3(new Matrix3d());
        if (!linear.equals(new Matrix3d(), 0)) {
            new SplatTransform(linear).apply(out, first, first + count);
        }
    }

    /** The base colour is exact, and the harmonics follow the curve's slope there. */
    private void encodeAsSrgb() {
        for (int i = first; i < first + count; i++) {
            for (int channel = 0; channel < 3; channel++) {
                float linear = out.colours[4 * i + channel];
                float at = Math.max(DARKEST_SLOPE_AT, Math.min(1, linear));
                float slope = (Srgb.encode(at) - Srgb.encode(at - SLOPE_STEP)) / SLOPE_STEP;
                out.colours[4 * i + channel] = Srgb.encode(linear);
                for (int k = 0; k < out.coefficients; k++) {
                    out.harmonic(i, k, channel, slope * out.harmonicAt(i, k, channel));
                }
            }
        }
    }

    private static void copy(double[] values, float[] into, int start) {
        for (int i = 0; i < values.length; i++) {
            into[start + i] = (float) values[i];
        }
    }
}
