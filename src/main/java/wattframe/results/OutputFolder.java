package wattframe.results;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import wattframe.io.AtomicFile;
import wattframe.report.FolderLayout;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * The folder that {@code --out} names, held against other processes until it is closed. Earlier results stay in it
 * until there are new ones to save, and then go whole.
 */
public final class OutputFolder implements AutoCloseable {
    private static final String LOCK_FILE = ".wattframe-lock";
    private static final String PART = "part-";

    private final Path path;
    private final FileChannel lock;
    private final Progress progress;
    private final boolean heldResults;
    private volatile boolean isCleared;
    private int parts;

    private OutputFolder(Path path, FileChannel lock, Progress progress) {
        this.path = path;
        this.lock = lock;
        this.progress = progress;
        heldResults = !FolderLayout.FILES.in(path).isEmpty();
    }

    /** Refuses a folder that cannot be written, that is in use, or where a file of the user's would be replaced. */
    public static OutputFolder claim(Path path, Progress progress) {
        AtomicFile.requireWritable(path);
        FolderLayout.FILES.requireReplaceableIn(path);
        OutputFolder folder = new OutputFolder(path, lock(path), progress);
        if (folder.heldResults) {
            progress.note(path + " holds earlier results, which are replaced a few seconds into the first run.");
        }
        return folder;
    }

    public Path path() {
        return path;
    }

    /** While it does, work that is stopped saves nothing, since the user may have stopped it to keep them. */
    public boolean stillHoldsEarlierResults() {
        return heldResults && !isCleared;
    }

    /** Starts the results of a benchmark. */
    public ResultFolder open(RunConditions conditions) {
        return new ResultFolder(path, conditions, null, this, progress);
    }

    /** Starts the results of an interactive run, or of its next scene or size, which gets a folder inside this one. */
    public ResultFolder openPart(RunConditions conditions) {
        parts++;
        if (parts > 1) {
            clear();
            while (Files.exists(path.resolve(PART + parts))) {
                parts++;
            }
        }
        return new ResultFolder(parts == 1 ? path : path.resolve(PART + parts), conditions, parts, this, progress);
    }

    synchronized void clear() {
        if (isCleared) {
            return;
        }
        // The user may have put a file here since it was claimed.
        FolderLayout.FILES.requireReplaceableIn(path);
        removeResults(path);
        Stream.ofNullable(path.toAbsolutePath().toFile().list((parent, name) -> name.matches(PART + "\\d+")))
                .flatMap(Stream::of)
                .map(path::resolve)
                .filter(FolderLayout::isLaterPart)
                .forEach(part -> {
                    removeResults(part);
                    removeIfEmpty(part);
                });
        isCleared = true;
    }

    private static void removeResults(Path folder) {
        FolderLayout.FILES.in(folder).forEach(AtomicFile::remove);
        removeIfEmpty(folder.resolve(FolderLayout.PICTURES));
        removeIfEmpty(folder.resolve(FolderLayout.EXPORTS));
    }

    private static void removeIfEmpty(Path folder) {
        if (!Files.isSymbolicLink(folder)) {
            folder.toFile().delete();
        }
    }

    /** The system frees the lock of a process that is killed, so the file alone holds nobody up. */
    private static FileChannel lock(Path folder) {
        Path file = folder.resolve(LOCK_FILE);
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            // The holder may have removed the file between its being opened and locked.
            if (!tryLock(channel) || !Files.exists(file)) {
                channel.close();
                throw new BadInputException(
                        "another Wattframe is writing to " + folder + "; wait for it, or give another --out");
            }
            return channel;
        } catch (IOException e) {
            throw BadInputException.cannot("lock", file, e);
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    @Override
    public void close() {
        try (lock) {
            Files.deleteIfExists(path.resolve(LOCK_FILE));
        } catch (IOException e) {
            throw BadInputException.cannot("remove", path.resolve(LOCK_FILE), e);
        }
    }
}
