package wattframe.asset.zip;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/**
 * The temporary folder that a zip is unpacked into, which is deleted when it is closed or the process ends. It is told
 * by its name, so that any reader, in either JVM, knows from a file's path alone that the file came out of a zip.
 */
public final class ZipFolder implements AutoCloseable {
    private static final String PREFIX = "wattframe-zip-";

    private final Path root;
    private final Thread atExit = new Thread(this::delete, "zip cleaner");
    private boolean deleted;

    public ZipFolder() throws IOException {
        root = Files.createTempDirectory(PREFIX).toRealPath();
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    /** Returns the folder, if the file is in one. It is the outermost, since a zip may imitate the name. */
    public static Optional<Path> around(Path file) {
        Path outermost = null;
        for (Path folder = file.toAbsolutePath().getParent(); folder != null; folder = folder.getParent()) {
            if (String.valueOf(folder.getFileName()).startsWith(PREFIX)) {
                outermost = folder;
            }
        }
        return Optional.ofNullable(outermost);
    }

    /** A file out of a zip may name only files in that zip. No link is ever unpacked, so the names alone decide. */
    public static boolean allows(Path referrer, Path named) {
        return around(referrer)
                .map(named.toAbsolutePath().normalize()::startsWith)
                .orElse(true);
    }

    public Path root() {
        return root;
    }

    /** Opens a new file, unless the process is ending and it would be left behind. */
    synchronized OutputStream create(Path file) throws IOException {
        if (deleted) {
            throw new IOException("it was interrupted");
        }
        Files.createDirectories(file.getParent());
        return Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
    }

    @Override
    public void close() {
        delete();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException processIsEnding) {
            // The hook has nothing left to do.
        }
    }

    private synchronized void delete() {
        deleted = true;
        FileUtils.deleteQuietly(root.toFile());
    }
}
