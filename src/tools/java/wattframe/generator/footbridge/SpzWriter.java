package wattframe.generator.footbridge;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.zip.GZIPOutputStream;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.joml.Vector4d;
import wattframe.scene.splat.Splats;

/** Writes version 3 of SPZ. */
final class SpzWriter {
    private static final int FRACTIONAL_BITS = 8;
    // Values that are rounded to these steps pack far better.
    private static final int HARMONIC_STEP = 4;
    private static final int SCALE_STEP = 2;
    private static final int ROTATION_STEP = 8;

    private SpzWriter() {}

    static byte[] write(List<Splat> splats) {
        ByteBuffer data = ByteBuffer.allocate(16 + splats.size() * (20 + 3 * Splats.coefficients(Splat.BANDS)))
                .order(ByteOrder.LITTLE_ENDIAN);
        data.put("NGSP".getBytes(StandardCharsets.US_ASCII)).putInt(3).putInt(splats.size());
        data.put((byte) Splat.BANDS).put((byte) FRACTIONAL_BITS).putShort((short) 0);
        splats.forEach(splat -> position(data, splat.shape().position()));
        splats.forEach(splat -> data.put((byte) Math.round(255 * splat.shape().opacity())));
        splats.forEach(splat -> bytes(
                data, new Vector3d(splat.colour()), 1, value -> 255 * (0.5 + 0.15 * (value - 0.5) / Splats.BAND_ZERO)));
        splats.forEach(
                splat -> bytes(data, splat.shape().deviations(), SCALE_STEP, value -> 16 * (Math.log(value) + 10)));
        splats.forEach(splat -> data.putInt(smallestThree(splat.shape().rotation())));
        splats.forEach(splat -> splat.harmonics()
                .forEach(rgb -> bytes(data, new Vector3d(rgb), HARMONIC_STEP, value -> 128 + 128 * value)));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(file)) {
            gzip.write(data.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    private static void position(ByteBuffer data, Vector3fc position) {
        for (int axis = 0; axis < 3; axis++) {
            int fixed = Math.round(position.get(axis) * (1 << FRACTIONAL_BITS));
            data.putShort((short) fixed).put((byte) (fixed >> 16));
        }
    }

    private static void bytes(ByteBuffer data, Vector3dc values, int step, DoubleUnaryOperator encoding) {
        for (int i = 0; i < 3; i++) {
            data.put((byte) Math.max(
                    0, Math.min(255, step * Math.round(encoding.applyAsDouble(values.get(i)) / step))));
        }
    }

    private static int smallestThree(Quaterniondc rotation) {
        Vector4d parts = new Vector4d(rotation.x(), rotation.y(), rotation.z(), rotation.w()).normalize();
        int largest = parts.maxComponent();
        parts.mul(Math.signum(parts.get(largest)));
        int packed = largest;
        for (int i = 0; i < 4; i++) {
            if (i != largest) {
                int steps = (int) Math.round(511 * Math.sqrt(2) * Math.abs(parts.get(i)) / ROTATION_STEP);
                packed = (packed << 10) | (parts.get(i) < 0 ? 512 : 0) | Math.min(511, ROTATION_STEP * steps);
            }
        }
        return packed;
    }
}
