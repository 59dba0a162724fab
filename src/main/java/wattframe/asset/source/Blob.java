package wattframe.asset.source;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A run of bytes, on disk or in memory, that may be longer than an array can be. */
public interface Blob {
    long size();

    /** Fills what remains of {@code into}. The caller keeps within {@link #size}. */
    void read(long offset, ByteBuffer into) throws IOException;

    /** Returns a little-endian copy of a part. */
    default ByteBuffer copy(long offset, long length) throws IOException {
        Blob part = slice(offset, length);
        ByteBuffer copy = ByteBuffer.allocate(Math.toIntExact(length)).order(ByteOrder.LITTLE_ENDIAN);
        part.read(0, copy);
        return copy.flip();
    }

    /** Returns a stream that holds nothing open. */
    default InputStream stream() {
        return new BufferedInputStream(new BlobStream(this), 1 << 18);
    }

    default Blob slice(long offset, long length) throws IOException {
        if (offset < 0 || length < 0 || length > size() - offset) {
            throw new IOException("it is cut short, or points past the end of its data");
        }
        return new Slice(this, offset, length);
    }

    static Blob of(Path file) throws IOException {
        return new OnDisk(file, Files.size(file));
    }

    static Blob of(byte[] bytes) {
        return new InMemory(bytes);
    }

    /** A whole file. */
    record OnDisk(Path file, long size) implements Blob {
        @Override
        public void read(long offset, ByteBuffer into) throws IOException {
            try (FileChannel channel = FileChannel.open(file).position(offset)) {
                while (into.hasRemaining()) {
                    if (channel.read(into) < 0) {
                        throw new EOFException(file + " shrank while it was read");
                    }
                }
            }
        }
    }

    /** A whole array. */
    record InMemory(byte[] bytes) implements Blob {
        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public void read(long offset, ByteBuffer into) {
            into.put(bytes, (int) offset, into.remaining());
        }
    }

    /** A part of another blob. */
    record Slice(Blob whole, long start, long size) implements Blob {
        @Override
        public void read(long offset, ByteBuffer into) throws IOException {
            whole.read(start + offset, into);
        }
    }
}
