package wattframe.asset.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Reads a blob from its start to its end. */
final class BlobStream extends InputStream {
    private final Blob blob;
    private long position;

    BlobStream(Blob blob) {
        this.blob = blob;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int taken = (int) Math.min(length, blob.size() - position);
        blob.read(position, ByteBuffer.wrap(into, offset, taken));
        position += taken;
        return taken == 0 && length > 0 ? -1 : taken;
    }
}
