package wattframe.asset.splat;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import wattframe.asset.UpAxis;
import wattframe.asset.source.Blob;
import wattframe.scene.splat.Splats;

/** Reads Niantic's SPZ, versions 2 to 4: an array of small integers for each attribute. */
final class SpzFile {
    private static final int SPLATS_AT_ONCE = 1 << 12;
    private static final int MOST_EXTENSION_BYTES = 1 << 20;
    private static final double COLOUR_SCALE = 0.15;

    private final SpzContainer container;
    private final InputStream in;
    private final SplatBuilder out;

    private interface Decoder {
        /** Takes a buffer that stands at the splat's first byte. */
        void decode(int splat, ByteBuffer data);
    }

    private SpzFile(SpzContainer container, InputStream in, SplatBuilder out) {
        this.container = container;
        this.in = in;
        this.out = out;
    }

    static SplatModel read(Path path) throws IOException {
        try {
            SpzContainer container = SpzContainer.of(Blob.of(path));
            int count =
                    SplatBuilder.checkCount(container.count(), container.file().size());
            checkLength(container);
            SplatBuilder out = new SplatBuilder(count, container.bands(), container.antialiased());
            try (InputStream in = container.arrays()) {
                new SpzFile(container, in, out).decode();
            }
            // The specification has Y up, but the common converters keep the axes of the PLY that they were given.
            return out.finish(UpAxis.NEGATIVE_Y);
        } catch (ZipException e) {
            throw new IOException("its compressed data is damaged", e);
        }
    }

    /** Unpacks everything once and keeps nothing, so that a false count or checksum costs no memory. */
    private static void checkLength(SpzContainer container) throws IOException {
        long expected = container.count() * (16 + rotationBytes(container) + harmonicBytes(container));
        long length;
        try (InputStream in = container.arrays()) {
            length = IOUtils.skip(in, expected + MOST_EXTENSION_BYTES);
        } catch (RuntimeException e) {
            // The Zstandard decoder meets damaged data with several kinds of exception.
            throw new IOException("its compressed data is damaged", e);
        }
        if (length < expected) {
            throw new EOFException();
        }
        if (length == expected + MOST_EXTENSION_BYTES) {
            throw new IOException("it is damaged: it unpacks to far more than its " + container.count() + " splats");
        }
    }

    private static int rotationBytes(SpzContainer container) {
        return container.version() == 2 ? 3 : 4;
    }

    private static int harmonicBytes(SpzContainer container) {
        return 3 * Splats.coefficients(container.bands());
    }

    private void decode() throws IOException {
        float unit = 1f / (1 << container.fractionalBits());
        array(9, (i, data) -> {
            for (int axis = 0; axis < 3; axis++) {
                out.positions[3 * i + axis] = unit * (Short.toUnsignedInt(data.getShort()) | (data.get() << 16));
            }
        });
        array(1, (i, data) -> out.colours[4 * i + 3] = next(data) / 255f);
        array(3, (i, data) -> {
            for (int channel = 0; channel < 3; channel++) {
                out.colours[4 * i + channel] = SplatBuilder.baseColour((next(data) / 255.0 - 0.5) / COLOUR_SCALE);
            }
        });
        array(3, (i, data) -> {
            for (int axis = 0; axis < 3; axis++) {
                out.scales[3 * i + axis] = (float) Math.exp(next(data) / 16.0 - 10);
            }
        });
        array(rotationBytes(container), container.version() == 2 ? this::firstThree : this::smallestThree);
        array(harmonicBytes(container), (i, data) -> {
            for (int k = 0; k < 3 * out.coefficients; k++) {
                out.harmonic(i, k / 3, k % 3, next(data) / 128f - 1);
            }
        });
    }

    private void firstThree(int splat, ByteBuffer data) {
        float squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            float value = next(data) / 127.5f - 1;
            out.rotations[4 * splat + axis] = value;
            squared += value * value;
        }
        out.rotations[4 * splat + 3] = (float) Math.sqrt(Math.max(0, 1 - squared));
    }

    private void smallestThree(int splat, ByteBuffer data) {
        int packed = data.getInt();
        out.smallestThree(splat, false, packed >>> 30, signed(packed >> 20), signed(packed >> 10), signed(packed));
    }

    /** Decodes the lowest ten bits, which are a sign and a magnitude. */
    private static double signed(int bits) {
        return ((bits & 512) == 0 ? 1 : -1) * (bits & 511) / 511.0;
    }

    private static int next(ByteBuffer data) {
        return Byte.toUnsignedInt(data.get());
    }

    private void array(int bytesPerSplat, Decoder decoder) throws IOException {
        for (int first = 0; first < out.count; first += SPLATS_AT_ONCE) {
            int splats = Math.min(SPLATS_AT_ONCE, out.count - first);
            ByteBuffer data = SpzContainer.take(in, bytesPerSplat * splats);
            for (int i = 0; i < splats; i++) {
                decoder.decode(first + i, data.position(bytesPerSplat * i));
            }
        }
    }
}
