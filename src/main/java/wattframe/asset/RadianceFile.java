package wattframe.asset;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wattframe.image.HdrImage;
import wattframe.task.BadInputException;

/**
 * Reads a Radiance {@code .hdr} picture. This does not use stb, which in LWJGL 3.4.3 misplaces the rows of a file
 * that is not run-length encoded and leaves the rest uninitialised.
 */
public final class RadianceFile {
    private static final int LONGEST_HEADER = 16_384;
    private static final Pattern SIZE = Pattern.compile("\n\n-Y ([1-9]\\d{0,4}) \\+X ([1-9]\\d{0,4})\n");
    private static final int RUN_FLAG = 128;
    // The exponent is stored plus 128, and each mantissa counts 256ths.
    private static final int EXPONENT_BIAS = 128 + 8;

    private RadianceFile() {}

    public static HdrImage read(Path file) {
        try {
            return decode(Files.readAllBytes(file));
        } catch (BufferUnderflowException e) {
            throw new BadInputException("cannot read " + file + ": the picture is cut short", e);
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }

    private static HdrImage decode(byte[] file) throws IOException {
        String header = new String(file, 0, Math.min(file.length, LONGEST_HEADER), StandardCharsets.ISO_8859_1);
        if (!header.startsWith("#?")) {
            throw new IOException("not a Radiance .hdr or OpenEXR picture");
        }
        Matcher size = SIZE.matcher(header);
        if (!size.find() || header.contains("FORMAT=32-bit_rle_xyze")) {
            throw new IOException("the header does not describe an RGBE picture with its top row first");
        }
        int height = Integer.parseInt(size.group(1));
        int width = Integer.parseInt(size.group(2));
        Limit.checkPanorama(width, height);
        ByteBuffer rows = ByteBuffer.wrap(file).position(size.end());
        float[] rgb = new float[3 * width * height];
        byte[] rgbe = new byte[4 * width];
        for (int y = 0; y < height; y++) {
            readRow(rows, rgbe);
            for (int x = 0; x < width; x++) {
                float unit = Math.scalb(1f, Byte.toUnsignedInt(rgbe[4 * x + 3]) - EXPONENT_BIAS);
                for (int channel = 0; channel < 3; channel++) {
                    rgb[3 * (y * width + x) + channel] = unit * Byte.toUnsignedInt(rgbe[4 * x + channel]);
                }
            }
        }
        return new HdrImage(width, height, rgb);
    }

    // An encoded row opens with the bytes 2, 2 and its width, which no normalised pixel can be.
    private static void readRow(ByteBuffer rows, byte[] rgbe) throws IOException {
        if (rows.mark().getInt() != (0x0202_0000 | (rgbe.length / 4))) {
            rows.reset().get(rgbe);
            return;
        }
        for (int channel = 0; channel < 4; channel++) {
            readRuns(rows, rgbe, channel);
        }
    }

    private static void readRuns(ByteBuffer rows, byte[] rgbe, int channel) throws IOException {
        int width = rgbe.length / 4;
        int x = 0;
        while (x < width) {
            int code = Byte.toUnsignedInt(rows.get());
            boolean repeats = code > RUN_FLAG;
            int end = x + (repeats ? code - RUN_FLAG : code);
            if (end == x || end > width) {
                throw new IOException("the picture is damaged");
            }
            byte repeated = repeats ? rows.get() : 0;
            for (; x < end; x++) {
                rgbe[4 * x + channel] = repeats ? repeated : rows.get();
            }
        }
    }
}
