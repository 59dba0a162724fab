package wattframe.asset.splat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import wattframe.asset.UpAxis;
import wattframe.asset.source.Blob;

/** Reads antimatter15's {@code .splat}, which is records of one size with no header. */
final class DotSplatFile {
    private static final int RECORD_BYTES = 32;
    private static final int RECORDS_AT_ONCE = 1 << 14;

    private DotSplatFile() {}

    static SplatModel read(Path path) throws IOException {
        Blob file = Blob.of(path);
        if (file.size() % RECORD_BYTES != 0) {
            throw new IOException("it is cut short or not a .splat file: its size is no multiple of 32 bytes");
        }
        SplatBuilder out = new SplatBuilder(SplatBuilder.checkCount(file.size() / RECORD_BYTES, file.size()), 0, false);
        for (int first = 0; first < out.count; first += RECORDS_AT_ONCE) {
            int records = Math.min(RECORDS_AT_ONCE, out.count - first);
            ByteBuffer data = file.copy((long) RECORD_BYTES * first, (long) RECORD_BYTES * records);
            for (int i = first; i < first + records; i++) {
                for (int axis = 0; axis < 3; axis++) {
                    out.positions[3 * i + axis] = data.getFloat();
                }
                for (int axis = 0; axis < 3; axis++) {
                    out.scales[3 * i + axis] = data.getFloat();
                }
                for (int channel = 0; channel < 4; channel++) {
                    out.colours[4 * i + channel] = Byte.toUnsignedInt(data.get()) / 255f;
                }
                // The real part comes first.
                for (int part = 0; part < 4; part++) {
                    out.rotations[4 * i + (part + 3) % 4] = Byte.toUnsignedInt(data.get()) / 128f - 1;
                }
            }
        }
        return out.finish(UpAxis.NEGATIVE_Y);
    }
}
