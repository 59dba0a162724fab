package wattframe.asset.zip;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;
import wattframe.asset.Limit;
import wattframe.io.ControlCharacters;
import wattframe.io.Decimal;
import wattframe.io.FileNames;
import wattframe.task.Progress;

/** Unpacks a zip. Each zip inside it becomes a folder of the same name, and all of them share the limits. */
public final class Unzipper {
    // Real downloads pack by 2 to 10, and zeros by 1000. The base leaves room for a few blank, uncompressed textures.
    private static final long BASE_BYTES = 100 << 20;
    private static final long GREATEST_COMPRESSION = 100;
    private static final long MOST_BYTES = 8L << 30;
    // Each file and folder takes a block of the disk, even if it is empty.
    private static final long BLOCK_BYTES = 4096;
    private static final Set<Integer> METHODS = Set.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());
    private static final Pattern MACOS_METADATA = Pattern.compile("__MACOSX|\\._.*");
    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(?i)(con|conin\\$|conout\\$|prn|aux|nul|com.|lpt.) *(\\..*)?");

    private final ZipFolder folder;
    private final Progress progress;
    private final long allowedBytes;
    private final byte[] buffer = new byte[1 << 16];
    private double bytes;
    private long entries;

    private Unzipper(ZipFolder folder, Progress progress, long zipBytes) {
        this.folder = folder;
        this.progress = progress;
        allowedBytes = Math.min(MOST_BYTES, BASE_BYTES + GREATEST_COMPRESSION * zipBytes);
    }

    public static boolean isZip(Path file) {
        return FileNames.extension(String.valueOf(file.getFileName())).equals("zip");
    }

    public static void unpack(Path zip, ZipFolder folder, Progress progress) throws IOException {
        // The file is opened here first, where the kind of failure is still known.
        Files.newInputStream(zip).close();
        new Unzipper(folder, progress, Files.size(zip)).unpack(zip, folder.root(), 1);
    }

    private void unpack(Path zip, Path into, int level) throws IOException {
        Limit.ZIP_NESTING.check(level);
        List<Path> innerZips = new ArrayList<>();
        try (ZipFile archive =
                open(zip, level == 1 ? "it" : "its entry " + folder.root().relativize(into))) {
            List<ZipArchiveEntry> files = checked(Collections.list(archive.getEntries()));
            try (Progress.Bar bar = progress.start("Unpacking", files.size())) {
                for (ZipArchiveEntry entry : files) {
                    Optional<Path> file = destination(entry, into);
                    if (file.isPresent()) {
                        copy(archive, entry, file.get());
                        file.filter(Unzipper::isZip).ifPresent(innerZips::add);
                    }
                    bar.step();
                }
            }
        }
        for (Path inner : innerZips) {
            Path moved = Files.createTempFile(folder.root(), null, null);
            unpack(Files.move(inner, moved, StandardCopyOption.REPLACE_EXISTING), inner, level + 1);
            Files.delete(moved);
        }
    }

    private static ZipFile open(Path zip, String subject) throws IOException {
        try {
            return ZipFile.builder().setPath(zip).get();
        } catch (IOException | RuntimeException e) {
            throw new IOException(subject + " is damaged, cut short or not a zip file", e);
        }
    }

    /** Returns the entries that are files. A fault in the directory is refused before any file is written. */
    private List<ZipArchiveEntry> checked(List<ZipArchiveEntry> all) throws IOException {
        entries += all.size();
        Limit.ZIP_ENTRIES.check(entries);
        List<ZipArchiveEntry> files = new ArrayList<>();
        for (ZipArchiveEntry entry : all) {
            List<String> parts = parts(entry);
            if (parts.contains("..")) {
                throw fault(entry, "would be written outside the zip");
            }
            if (parts.isEmpty() || isFolder(entry) || parts.stream().anyMatch(MACOS_METADATA.asMatchPredicate())) {
                continue;
            }
            if (entry.getGeneralPurposeBit().usesEncryption()) {
                throw fault(entry, "needs a password; unpack the zip first");
            }
            if (!METHODS.contains(entry.getMethod())) {
                throw fault(entry, "is compressed by a method that is not supported; unpack the zip first");
            }
            bytes += (double) Math.max(0, entry.getSize()) + BLOCK_BYTES * parts.size();
            files.add(entry);
        }
        if (bytes > allowedBytes) {
            throw new IOException(Decimal.format(
                    "it would unpack to %,.0f MB, and the limit for a zip of its size is %,d MB",
                    bytes / (1 << 20), allowedBytes >> 20));
        }
        return files;
    }

    // PowerShell writes backslashes, and some sites a leading slash. The library gives "?" for a byte that is not
    // UTF-8.
    private static List<String> parts(ZipArchiveEntry entry) {
        return Stream.of(entry.getName().replace('?', '\uFFFD').split("[/\\\\]"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
    }

    private static boolean isFolder(ZipArchiveEntry entry) {
        return entry.isDirectory() || entry.getName().endsWith("\\");
    }

    /** Returns empty, with a note, for an entry that cannot be a file here. The model may well not need it. */
    private Optional<Path> destination(ZipArchiveEntry entry, Path into) throws IOException {
        List<String> parts = parts(entry);
        String problem;
        try {
            Path file = into.resolve(String.join("/", parts));
            // On Windows, a name can start with a drive or stand for a device.
            if (!file.normalize().startsWith(into)
                    || (File.separatorChar == '\\' && parts.stream().anyMatch(WINDOWS_DEVICE.asMatchPredicate()))) {
                throw fault(entry, "would be written outside the zip");
            }
            if (!entry.isUnixSymlink() && !Files.exists(file)) {
                return Optional.of(file);
            }
            problem = entry.isUnixSymlink() ? "it is a link" : "an earlier entry has the same name";
        } catch (InvalidPathException e) {
            problem = FileNames.whyInvalid(e);
        }
        progress.note(ControlCharacters.escape("The zip's entry " + entry.getName() + " is left out: " + problem));
        return Optional.empty();
    }

    // The limits were checked against the stated size, so no more than that is written.
    private void copy(ZipFile archive, ZipArchiveEntry entry, Path file) throws IOException {
        CRC32 checksum = new CRC32();
        try (InputStream in = archive.getInputStream(entry);
                OutputStream out = new CheckedOutputStream(folder.create(file), checksum)) {
            long copied = IOUtils.copyLarge(in, out, 0, Math.max(0, entry.getSize()), buffer);
            if (copied != entry.getSize() || in.read() >= 0 || checksum.getValue() != entry.getCrc()) {
                throw new ZipException("it is damaged");
            }
        } catch (IOException e) {
            throw fault(entry, "cannot be unpacked: " + e.getMessage());
        }
    }

    private static IOException fault(ZipArchiveEntry entry, String problem) {
        return new IOException(ControlCharacters.escape("its entry " + entry.getName() + " " + problem));
    }
}
