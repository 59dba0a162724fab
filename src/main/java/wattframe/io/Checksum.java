package wattframe.io;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** The CRC-32C of an array's big-endian bytes. It is many times as fast as a digest, and copies a chunk at a time. */
public final class Checksum {
    private static final int CHUNK = 1 << 14;

    private interface Copier {
        void copy(ByteBuffer into, int from, int length);
    }

    private Checksum() {}

    public static long of(byte[] values) {
        return of(values.length, Byte.BYTES, (into, from, length) -> into.put(0, values, from, length));
    }

    public static long of(short[] values) {
        return of(
                values.length,
                Short.BYTES,
                (into, from, length) -> into.asShortBuffer().put(values, from, length));
    }

    public static long of(int[] values) {
        return of(
                values.length,
                Integer.BYTES,
                (into, from, length) -> into.asIntBuffer().put(values, from, length));
    }

    public static long of(float[] values) {
        return of(
                values.length,
                Float.BYTES,
                (into, from, length) -> into.asFloatBuffer().put(values, from, length));
    }

    private static long of(int count, int bytesEach, Copier copier) {
        CRC32C sum = new CRC32C();
        ByteBuffer bytes = ByteBuffer.allocate(bytesEach * Math.min(CHUNK, count));
        for (int from = 0; from < count; from += CHUNK) {
            int length = Math.min(CHUNK, count - from);
            copier.copy(bytes, from, length);
            sum.update(bytes.array(), 0, bytesEach * length);
        }
        return sum.getValue();
    }
}
