package wattframe.asset.source;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Bytes in memory that are kept in chunks, so that growing copies nothing and there may be more than 2 GB. */
final class GrowingBlob implements Blob {
    private static final int CHUNK_BYTES = 1 << 14;

    private final List<byte[]> chunks = new ArrayList<>();
    private long size;

    void append(byte[] bytes) {
        for (int done = 0; done < bytes.length; ) {
            int start = (int) (size % CHUNK_BYTES);
            if (start == 0) {
                chunks.add(new byte[CHUNK_BYTES]);
            }
            int length = Math.min(bytes.length - done, CHUNK_BYTES - start);
            System.arraycopy(bytes, done, chunks.get(chunks.size() - 1), start, length);
            done += length;
            size += length;
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long offset, ByteBuffer into) {
        for (long at = offset; into.hasRemaining(); ) {
            int start = (int) (at % CHUNK_BYTES);
            int length = Math.min(into.remaining(), CHUNK_BYTES - start);
            into.put(chunks.get((int) (at / CHUNK_BYTES)), start, length);
            at += length;
        }
    }
}
