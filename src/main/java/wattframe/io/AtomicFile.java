package wattframe.io;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.UUID;
import java.util.stream.Stream;
import wattframe.task.BadInputException;

/** Writes a file beside its destination and renames it, so that a reader sees the old file or the new, whole. */
public final class AtomicFile {
    private static final String DRAFT_PREFIX = ".wattframe-";
    private static final String DRAFT_SUFFIX = ".tmp";
    /** No write takes this long, so an older draft is what a killed process left. */
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    private AtomicFile() {}

    /** Produces a file's bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Creates a file itself, as one must that seeks in it or is another program. */
    public interface Producer {
        void create(Path draft) throws IOException;
    }

    /** Creates a folder and tries it, so that long work does not end in a failure to save. Clears abandoned drafts. */
    public static void requireWritable(Path folder) {
        try {
            Path trial = draftIn(Files.createDirectories(folder));
            try {
                // An empty file would fit on a full disk.
                Files.write(trial, new byte[1]);
            } finally {
                Files.deleteIfExists(trial);
            }
        } catch (IOException e) {
            throw BadInputException.cannot("write in", folder, e);
        }
        long cutOff = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
        File[] drafts = folder.toAbsolutePath()
                .toFile()
                .listFiles((parent, name) -> name.startsWith(DRAFT_PREFIX) && name.endsWith(DRAFT_SUFFIX));
        Stream.ofNullable(drafts)
                .flatMap(Stream::of)
                .filter(draft -> draft.lastModified() < cutOff)
                .forEach(File::delete);
    }

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    public static void write(Path file, Content content) {
        produce(file, draft -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                content.writeTo(out);
            }
        });
    }

    public static void produce(Path file, Producer producer) {
        Path destination = file.toAbsolutePath();
        Path draft = draftIn(destination.resolveSibling(""));
        try {
            Files.createDirectories(draft.getParent());
            try {
                producer.create(draft);
                try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw BadInputException.cannot("write", file, e);
        }
    }

    /** The file need not exist. */
    public static void remove(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw BadInputException.cannot("remove", file, e);
        }
    }

    private static Path draftIn(Path folder) {
        return folder.resolve(DRAFT_PREFIX + UUID.randomUUID() + DRAFT_SUFFIX);
    }
}
