package wattframe.asset.splat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wattframe.asset.JsonReader;
import wattframe.asset.JsonValue;
import wattframe.asset.UpAxis;
import wattframe.asset.ZippedScene;
import wattframe.asset.texture.WebpFile;
import wattframe.image.Image;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Reads PlayCanvas's SOG, versions 1 and 2: an index, and WebP images with a pixel for each splat. */
final class SogFile {
    private static final int LEVELS = 256;
    private static final int PALETTE_COLUMNS = 64;
    private static final long MOST_PALETTE_PIXELS = 65_536L * 24;
    /** Writers round an image's sides up. */
    private static final int SPARE_PIXELS = 1 << 16;
    /** A rotation's alpha is this, plus the place of its omitted component. */
    private static final int FIRST_MODE = 252;

    private static final int STEPS = 5;

    private final JsonValue index;
    private final boolean hasCodebooks;
    private final int count;

    private SogFile(JsonValue index) throws IOException {
        this.index = index;
        if (index.find("lodLevels").isPresent()) {
            throw new IOException(
                    "streamed SOG is not supported; open the meta.json of one of its parts, or " + SplatFiles.CONVERT);
        }
        long version = index.find("version").map(SogFile::whole).orElse(1L);
        if (version != 1 && version != 2) {
            throw new IOException(
                    "it is SOG version " + version + ", and only 1 and 2 are supported; " + SplatFiles.CONVERT);
        }
        hasCodebooks = version == 2;
        JsonValue stated =
                hasCodebooks ? index.get("count") : item(index.get("means").get("shape"), 0);
        long bytes = 0;
        for (String attribute : List.of("means", "scales", "quats", "sh0")) {
            bytes += Files.size(file(index.get(attribute), 0));
        }
        count = SplatBuilder.checkCount(whole(stated), bytes);
    }

    static SplatModel readZip(Path zip, Progress progress) {
        return ZippedScene.unpacked(zip, progress, folder -> {
            try {
                if (!Files.isRegularFile(folder.resolve(SplatFiles.SOG_INDEX))) {
                    throw new IOException("it holds no " + SplatFiles.SOG_INDEX);
                }
                return read(folder.resolve(SplatFiles.SOG_INDEX), progress);
            } catch (IOException e) {
                throw BadInputException.cannot("load", zip, e);
            }
        });
    }

    static SplatModel read(Path index, Progress progress) throws IOException {
        SogFile file = new SogFile(JsonReader.read(index));
        try (Progress.Bar bar = progress.start("Decoding splats", STEPS)) {
            return file.decode(bar);
        }
    }

    private SplatModel decode(Progress.Bar bar) throws IOException {
        // These images prove the count before any array of that size is made.
        byte[] low = pixels(index.get("means"), 0);
        byte[] high = pixels(index.get("means"), 1);
        Optional<JsonValue> harmonics = index.find("shN");
        Image palette = harmonics.isEmpty() ? null : WebpFile.read(file(harmonics.get(), 0), 1, MOST_PALETTE_PIXELS);
        int stored = palette == null ? 0 : (palette.width() + PALETTE_COLUMNS - 1) / PALETTE_COLUMNS;
        SplatBuilder out = new SplatBuilder(
                count,
                SplatBuilder.bandsOf(3L * stored),
                index.find("antialias").map(JsonValue::flag).orElse(false));
        positions(out, low, high);
        bar.step();
        scales(out);
        bar.step();
        rotations(out);
        bar.step();
        colours(out);
        bar.step();
        if (palette != null) {
            harmonics(out, palette.rgba(), stored);
        }
        bar.step();
        return out.finish(UpAxis.NEGATIVE_Y);
    }

    private void positions(SplatBuilder out, byte[] low, byte[] high) {
        double[] positions = new double[3 * count];
        for (int axis = 0; axis < 3; axis++) {
            double min = item(index.get("means").get("mins"), axis).number();
            double max = item(index.get("means").get("maxs"), axis).number();
            for (int i = 0; i < count; i++) {
                double logarithm = min + (max - min) * (256 * at(high, i, axis) + at(low, i, axis)) / 65_535;
                positions[3 * i + axis] = Math.copySign(Math.expm1(Math.abs(logarithm)), logarithm);
            }
        }
        out.place(positions);
    }

    private void scales(SplatBuilder out) throws IOException {
        byte[] pixels = pixels(index.get("scales"), 0);
        for (int axis = 0; axis < 3; axis++) {
            double[] levels = levels(index.get("scales"), axis);
            for (int i = 0; i < count; i++) {
                out.scales[3 * i + axis] = (float) Math.exp(levels[at(pixels, i, axis)]);
            }
        }
    }

    private void rotations(SplatBuilder out) throws IOException {
        byte[] pixels = pixels(index.get("quats"), 0);
        for (int i = 0; i < count; i++) {
            int omitted = at(pixels, i, 3) - FIRST_MODE;
            if (omitted < 0) {
                throw new IOException("it is damaged: a rotation is not packed as its three smallest components");
            }
            out.smallestThree(
                    i,
                    true,
                    omitted,
                    at(pixels, i, 0) / 127.5 - 1,
                    at(pixels, i, 1) / 127.5 - 1,
                    at(pixels, i, 2) / 127.5 - 1);
        }
    }

    private void colours(SplatBuilder out) throws IOException {
        byte[] pixels = pixels(index.get("sh0"), 0);
        for (int channel = 0; channel < 3; channel++) {
            double[] levels = levels(index.get("sh0"), channel);
            for (int i = 0; i < count; i++) {
                out.colours[4 * i + channel] = SplatBuilder.baseColour(levels[at(pixels, i, channel)]);
            }
        }
        double[] logits = levels(index.get("sh0"), 3);
        for (int i = 0; i < count; i++) {
            int alpha = at(pixels, i, 3);
            out.colours[4 * i + 3] = hasCodebooks ? alpha / 255f : SplatBuilder.sigmoid(logits[alpha]);
        }
    }

    private void harmonics(SplatBuilder out, byte[] palette, int stored) throws IOException {
        byte[] labels = pixels(index.get("shN"), 1);
        double[] levels = levels(index.get("shN"), 0);
        for (int i = 0; i < count; i++) {
            int first = stored * (at(labels, i, 0) + 256 * at(labels, i, 1));
            if (4 * (first + stored) > palette.length) {
                throw new IOException("it is damaged: a splat's harmonics are not in its palette");
            }
            for (int k = 0; k < out.coefficients; k++) {
                for (int channel = 0; channel < 3; channel++) {
                    out.harmonic(i, k, channel, (float) levels[at(palette, first + k, channel)]);
                }
            }
        }
    }

    /** Returns what each value of a byte stands for. Version 1 has even steps between two limits. */
    private double[] levels(JsonValue attribute, int channel) {
        if (hasCodebooks) {
            JsonValue codebook = attribute.get("codebook");
            // A writer with few distinct values leaves the rest of the codebook out, or null.
            List<JsonValue> entries = codebook.items();
            return IntStream.range(0, LEVELS)
                    .mapToDouble(i -> i < entries.size() && entries.get(i).content() != null
                            ? entries.get(i).number()
                            : Double.NaN)
                    .toArray();
        }
        double min = limit(attribute.get("mins"), channel);
        double max = limit(attribute.get("maxs"), channel);
        return IntStream.range(0, LEVELS)
                .mapToDouble(i -> min + (max - min) * i / (LEVELS - 1))
                .toArray();
    }

    private static double limit(JsonValue limits, int channel) {
        return limits.content() instanceof Double
                ? limits.number()
                : item(limits, channel).number();
    }

    private byte[] pixels(JsonValue attribute, int number) throws IOException {
        return WebpFile.read(file(attribute, number), count, 2L * count + SPARE_PIXELS)
                .rgba();
    }

    private static Path file(JsonValue attribute, int number) {
        return item(attribute.get("files"), number).existingFile();
    }

    private static JsonValue item(JsonValue list, int number) {
        if (list.items().size() <= number) {
            throw list.expected("a list of at least " + (number + 1));
        }
        return list.items().get(number);
    }

    private static long whole(JsonValue value) {
        return (long) value.number(number -> number >= 0 && number % 1 == 0, "a whole number");
    }

    private static int at(byte[] rgba, int pixel, int channel) {
        return Byte.toUnsignedInt(rgba[4 * pixel + channel]);
    }
}
