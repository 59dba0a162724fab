package wattframe.asset.splat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wattframe.scene.splat.Splats;

/** Writes a {@link Sample} that has harmonics as the files of a SOG. */
final class SampleSog {
    private static final int WIDTH = 16;
    private static final String INDEX = """
        {%s 'means': {'shape': [%d, 3], 'mins': [-1, -1, -1], 'maxs': [1, 1, 1], 'files': ['low.webp', 'high.webp']},
         'scales': {%s, 'files': ['scales.webp']}, 'quats': {'files': ['quats.webp']},
         'sh0': {%s, 'files': ['sh0.webp']}, 'shN': {%s, 'files': ['palette.webp', 'labels.webp']}}
        """;

    private interface Channel {
        int at(int pixel, int channel);
    }

    private final BitSet bits = new BitSet();
    private int length;

    private SampleSog() {}

    static Map<String, byte[]> files(Splats splats, int version) {
        int count = splats.count();
        int coefficients = Splats.coefficients(splats.bands());
        String index = version == 1
                ? INDEX.formatted(
                        "",
                        count,
                        "'mins': [-6, -6, -6], 'maxs': [-2, -2, -2]",
                        "'mins': [-2, -2, -2, -3], 'maxs': [2, 2, 2, 3]",
                        "'mins': -1, 'maxs': 1")
                : INDEX.formatted(
                        "'version': " + version + ", 'count': " + count + ",",
                        count,
                        codebook(-6, -2),
                        codebook(-2, 2),
                        codebook(-1, 1));
        Channel position = (i, axis) -> {
            double value = splats.positions()[3 * i + axis % 3];
            return SampleFiles.bits((Math.copySign(Math.log1p(Math.abs(value)), value) + 1) / 2, 16);
        };
        Map<String, byte[]> files = new TreeMap<>();
        files.put("meta.json", index.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        files.put("low.webp", webp(WIDTH, count, position));
        files.put("high.webp", webp(WIDTH, count, (i, axis) -> position.at(i, axis) >> 8));
        files.put(
                "scales.webp",
                webp(WIDTH, count, (i, axis) -> level(Math.log(splats.scales()[3 * i + axis % 3]), -6, -2)));
        files.put("quats.webp", webp(WIDTH, count, (i, part) -> {
            double[] turn = SampleFiles.smallestThree(splats, i, true);
            return part == 3 ? 252 + (int) turn[0] : level(turn[part + 1], -1, 1);
        }));
        files.put(
                "sh0.webp",
                webp(
                        WIDTH,
                        count,
                        (i, channel) -> channel < 3
                                ? level(Sample.bandZero(splats, i, channel), -2, 2)
                                : version == 1
                                        ? level(Sample.logit(splats, i), -3, 3)
                                        : level(splats.colours()[4 * i + 3], 0, 1)));
        // The palette is in reverse order, so that the labels matter.
        files.put("labels.webp", webp(WIDTH, count, (i, channel) -> (count - 1 - i) >> (8 * channel)));
        files.put(
                "palette.webp",
                webp(
                        64 * coefficients,
                        count * coefficients,
                        (i, channel) -> level(
                                Sample.harmonic(splats, count - 1 - i / coefficients, i % coefficients, channel % 3),
                                -1,
                                1)));
        return files;
    }

    private static String codebook(double least, double most) {
        return IntStream.range(0, 256)
                .mapToObj(i -> String.valueOf((float) (least + (most - least) * i / 255)))
                .collect(Collectors.joining(",", "'codebook': [", "]"));
    }

    private static int level(double value, double least, double most) {
        return SampleFiles.bits((value - least) / (most - least), 8);
    }

    /** Returns a lossless WebP with no transforms, in which each byte has a code of eight bits. */
    private static byte[] webp(int width, int pixels, Channel values) {
        int height = (pixels + width - 1) / width;
        SampleSog out = new SampleSog();
        out.put(0x2F, 8).put(width - 1, 14).put(height - 1, 14).put(1, 1).put(0, 6);
        for (int alphabet : new int[] {280, 256, 256, 256}) {
            // Code lengths have a code of their own, in which only 0 and 8 occur. They come third and twelfth.
            out.put(0, 1).put(12 - 4, 4);
            IntStream.range(0, 12).forEach(i -> out.put(i == 2 || i == 11 ? 1 : 0, 3));
            out.put(0, 1);
            IntStream.range(0, alphabet).forEach(symbol -> out.put(symbol < 256 ? 1 : 0, 1));
        }
        // The code for distances has one symbol.
        out.put(1, 4);
        for (int i = 0; i < width * height; i++) {
            for (int channel : new int[] {1, 0, 2, 3}) {
                out.put(Integer.reverse(i < pixels ? values.at(i, channel) : 0) >>> 24, 8);
            }
        }
        int size = 2 * (out.length / 16 + 8);
        ByteBuffer file = ByteBuffer.allocate(20 + size).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(12 + size);
        return file.put("WEBPVP8L".getBytes(StandardCharsets.US_ASCII))
                .putInt(size)
                .put(out.bits.toByteArray())
                .array();
    }

    private SampleSog put(int value, int count) {
        for (int bit = 0; bit < count; bit++) {
            bits.set(length++, (value >> bit & 1) != 0);
        }
        return this;
    }
}
