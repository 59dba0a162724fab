package wattframe.asset.splat;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.GZIPInputStream;
import wattframe.asset.source.Blob;

/**
 * The header and the compression of an SPZ file: one gzip stream up to version 3, and then a Zstandard stream for each
 * array.
 */
record SpzContainer(Blob file, int version, long count, int bands, int fractionalBits, boolean antialiased) {
    private static final int MAGIC = 0x5053474E;
    private static final short GZIP_MAGIC = (short) 0x8B1F;
    private static final int HEADER_BYTES = 16;
    private static final int ZSTANDARD_VERSION = 4;
    private static final int TABLE_ROW_BYTES = 16;
    private static final int BUFFER_BYTES = 1 << 16;

    static SpzContainer of(Blob file) throws IOException {
        ByteBuffer header = file.copy(0, HEADER_BYTES);
        boolean gzip = header.getShort(0) == GZIP_MAGIC;
        if (gzip) {
            try (InputStream in = new GZIPInputStream(file.stream())) {
                header = take(in, HEADER_BYTES);
            }
        }
        if (header.getInt(0) != MAGIC) {
            throw new IOException("it is not an SPZ file");
        }
        int version = header.getInt(4);
        if (version < 2 || version > ZSTANDARD_VERSION) {
            throw new IOException("it is SPZ version " + Integer.toUnsignedString(version)
                    + ", and only 2 to 4 are supported; convert it to .ply with Niantic's spz library");
        }
        int bands = Byte.toUnsignedInt(header.get(12));
        int fractionalBits = Byte.toUnsignedInt(header.get(13));
        if (gzip == (version == ZSTANDARD_VERSION) || bands > SplatBuilder.MOST_STORED_BANDS || fractionalBits > 24) {
            throw new IOException("it is damaged: its header is malformed");
        }
        return new SpzContainer(
                file,
                version,
                Integer.toUnsignedLong(header.getInt(8)),
                bands,
                fractionalBits,
                (header.get(14) & 1) != 0);
    }

    static ByteBuffer take(InputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) < length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the arrays, unpacked, one after another. */
    InputStream arrays() throws IOException {
        if (version < ZSTANDARD_VERSION) {
            InputStream in = new GZIPInputStream(file.stream(), BUFFER_BYTES);
            in.skipNBytes(HEADER_BYTES);
            return in;
        }
        ByteBuffer header = file.copy(0, HEADER_BYTES + Integer.BYTES);
        long tableStart = Integer.toUnsignedLong(header.getInt(HEADER_BYTES));
        ByteBuffer table = file.copy(tableStart, (long) TABLE_ROW_BYTES * Byte.toUnsignedInt(header.get(15)));
        List<InputStream> streams = new ArrayList<>();
        long start = tableStart + table.limit();
        for (int row = 0; row < table.limit(); row += TABLE_ROW_BYTES) {
            Blob packed = file.slice(start, table.getLong(row));
            streams.add(new ZstdInputStream(packed.stream()));
            start += packed.size();
        }
        return new SequenceInputStream(Collections.enumeration(streams));
    }
}
