package wattframe.asset.splat;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import wattframe.scene.splat.Splats;

/** Writes a {@link Sample} in the formats that are one file. */
final class SampleFiles {
    private SampleFiles() {}

    /** The properties are shuffled. The format is PLY's own word for it. */
    static byte[] ply(Splats splats, String format) {
        Map<String, IntToDoubleFunction> columns = new LinkedHashMap<>();
        int coefficients = Splats.coefficients(splats.bands());
        IntStream.range(0, 3).forEach(part -> {
            columns.put("xyz".substring(part, part + 1), i -> splats.positions()[3 * i + part]);
            columns.put("scale_" + part, i -> Math.log(splats.scales()[3 * i + part]));
            columns.put("f_dc_" + part, i -> Sample.bandZero(splats, i, part));
            IntStream.range(0, coefficients)
                    .forEach(k -> columns.put(
                            "f_rest_" + (part * coefficients + k), i -> Sample.harmonic(splats, i, k, part)));
        });
        IntStream.range(0, 4)
                .forEach(part -> columns.put("rot_" + part, i -> 3 * splats.rotations()[4 * i + (part + 3) % 4]));
        columns.put("opacity", i -> Sample.logit(splats, i));
        List<String> names = new ArrayList<>(columns.keySet());
        Collections.shuffle(names, new Random(1));
        ByteBuffer file = buffer(splats).order(format.contains("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        text(file, "ply\nformat " + format + " 1.0\nelement vertex " + splats.count() + "\n");
        names.forEach(name -> text(file, "property float " + name + "\n"));
        text(file, "end_header\n");
        for (int i = 0; i < splats.count(); i++) {
            for (String name : names) {
                float value = (float) columns.get(name).applyAsDouble(i);
                if (format.equals("ascii")) {
                    text(file, value + (name.equals(names.get(names.size() - 1)) ? "\n" : " "));
                } else {
                    file.putFloat(value);
                }
            }
        }
        return written(file);
    }

    /** Each chunk has limits of its own, which are wider than the one's before. */
    static byte[] compressedPly(Splats splats) {
        int chunks = (splats.count() + 255) / 256;
        int coefficients = Splats.coefficients(splats.bands());
        ByteBuffer file = buffer(splats);
        text(file, "ply\nformat binary_little_endian 1.0\nelement chunk " + chunks + "\n");
        for (String range : "x y z scale_x scale_y scale_z r g b".split(" ")) {
            text(file, "property float min_" + range + "\nproperty float max_" + range + "\n");
        }
        text(file, "element vertex " + splats.count() + "\n");
        List.of("position", "rotation", "scale", "color")
                .forEach(name -> text(file, "property uint packed_" + name + "\n"));
        text(file, "element sh " + splats.count() + "\n");
        IntStream.range(0, 3 * coefficients).forEach(k -> text(file, "property uchar f_rest_" + k + "\n"));
        text(file, "end_header\n");
        for (int i = 0; i < 9 * chunks; i++) {
            file.putFloat(i % 9 < 3 ? -1 - i / 9 : i % 9 < 6 ? -6 : 0.1f)
                    .putFloat(i % 9 < 3 ? 1 : i % 9 < 6 ? -2 : 0.9f);
        }
        IntStream.range(0, splats.count()).forEach(i -> {
            file.putInt(vector(axis -> (splats.positions()[3 * i + axis] + 1 + i / 256) / (2 + i / 256)));
            double[] turn = smallestThree(splats, i, true);
            file.putInt((int) turn[0] << 30
                    | bits((turn[1] + 1) / 2, 10) << 20
                    | bits((turn[2] + 1) / 2, 10) << 10
                    | bits((turn[3] + 1) / 2, 10));
            file.putInt(vector(axis -> (Math.log(splats.scales()[3 * i + axis]) + 6) / 4));
            file.put((byte) bits(splats.colours()[4 * i + 3], 8));
            IntStream.of(2, 1, 0)
                    .forEach(channel -> file.put((byte) bits((splats.colours()[4 * i + channel] - 0.1) / 0.8, 8)));
        });
        for (int i = 0; i < splats.count(); i++) {
            for (int k = 0; k < 3 * coefficients; k++) {
                file.put((byte) (int) (32 * Sample.harmonic(splats, i, k % coefficients, k / coefficients) + 128));
            }
        }
        return written(file);
    }

    static byte[] dotSplat(Splats splats) {
        ByteBuffer file = buffer(splats);
        IntStream.range(0, splats.count()).forEach(i -> {
            IntStream.range(0, 3).forEach(axis -> file.putFloat(splats.positions()[3 * i + axis]));
            IntStream.range(0, 3).forEach(axis -> file.putFloat(splats.scales()[3 * i + axis]));
            IntStream.range(0, 4).forEach(channel -> file.put((byte) bits(splats.colours()[4 * i + channel], 8)));
            IntStream.of(3, 0, 1, 2)
                    .forEach(part ->
                            file.put((byte) Math.min(255, Math.round(128 * splats.rotations()[4 * i + part] + 128))));
        });
        return written(file);
    }

    static byte[] spz(Splats splats, int version) throws IOException {
        return spz(splats, version, splats.count());
    }

    /** The file is marked as antialiased. */
    static byte[] spz(Splats splats, int version, int claimedCount) throws IOException {
        List<byte[]> arrays = spzArrays(splats, version);
        ByteBuffer file = buffer(splats);
        text(file, "NGSP");
        file.putInt(version)
                .putInt(claimedCount)
                .put(new byte[] {(byte) splats.bands(), 12, 1, (byte) (version < 4 ? 0 : arrays.size())});
        if (version < 4) {
            arrays.forEach(file::put);
            return gzip(written(file));
        }
        file.putInt(32).position(32);
        ByteArrayOutputStream streams = new ByteArrayOutputStream();
        for (byte[] array : arrays) {
            int start = streams.size();
            try (OutputStream out = new ZstdOutputStream(streams)) {
                out.write(array);
            }
            file.putLong(streams.size() - start).putLong(array.length);
        }
        return written(file.put(streams.toByteArray()));
    }

    private static List<byte[]> spzArrays(Splats splats, int version) {
        List<ByteBuffer> arrays =
                IntStream.range(0, 6).mapToObj(i -> buffer(splats)).toList();
        for (int i = 0; i < splats.count(); i++) {
            arrays.get(1).put((byte) bits(splats.colours()[4 * i + 3], 8));
            double[] turn = smallestThree(splats, i, false);
            int packed = (int) turn[0];
            for (int part = 0; part < 3; part++) {
                int fixed = Math.round(4096 * splats.positions()[3 * i + part]);
                arrays.get(0).putShort((short) fixed).put((byte) (fixed >> 16));
                arrays.get(2).put((byte) bits(0.15 * Sample.bandZero(splats, i, part) + 0.5, 8));
                arrays.get(3).put((byte) Math.round(16 * (Math.log(splats.scales()[3 * i + part]) + 10)));
                packed = packed << 10 | (turn[part + 1] < 0 ? 512 : 0) | bits(Math.abs(turn[part + 1]), 9);
                if (version == 2) {
                    arrays.get(4).put((byte) bits((splats.rotations()[4 * i + part] + 1) / 2, 8));
                }
            }
            if (version != 2) {
                arrays.get(4).putInt(packed);
            }
        }
        for (short harmonic : splats.harmonics()) {
            arrays.get(5).put((byte) Math.round(128 * harmonic * Splats.HARMONIC_STEP + 128));
        }
        return arrays.stream().map(SampleFiles::written).toList();
    }

    /** Returns the omitted component's place, and then the other three, times √2. */
    static double[] smallestThree(Splats splats, int splat, boolean realFirst) {
        double[] parts = IntStream.range(0, 4)
                .mapToDouble(i -> splats.rotations()[4 * splat + (realFirst ? (i + 3) % 4 : i)])
                .toArray();
        int largest = IntStream.range(0, 4)
                .reduce((a, b) -> Math.abs(parts[a]) >= Math.abs(parts[b]) ? a : b)
                .orElseThrow();
        return IntStream.range(0, 4)
                .mapToDouble(i ->
                        i == 0 ? largest : Math.copySign(Math.sqrt(2), parts[largest]) * parts[i > largest ? i : i - 1])
                .toArray();
    }

    static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(0);
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        }
        return packed.toByteArray();
    }

    static int bits(double share, int bits) {
        return (int) Math.round(share * ((1 << bits) - 1));
    }

    private static int vector(IntToDoubleFunction share) {
        return bits(share.applyAsDouble(0), 11) << 21
                | bits(share.applyAsDouble(1), 10) << 11
                | bits(share.applyAsDouble(2), 11);
    }

    static ByteBuffer buffer(Splats splats) {
        return ByteBuffer.allocate(8_000 + 16 * (14 * splats.count() + splats.harmonics().length))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void text(ByteBuffer file, String text) {
        file.put(text.getBytes(StandardCharsets.US_ASCII));
    }

    static byte[] written(ByteBuffer file) {
        return Arrays.copyOf(file.array(), file.position());
    }
}
