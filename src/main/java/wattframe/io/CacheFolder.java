package wattframe.io;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Bounds a folder of files that can be made again. */
public final class CacheFolder {
    private CacheFolder() {}

    /** Deletes the oldest files with the suffix, until the rest fit. */
    public static void keepNewest(Path folder, String suffix, long mostBytes) {
        List<File> newestFirst = Stream.ofNullable(folder.toFile().listFiles((parent, name) -> name.endsWith(suffix)))
                .flatMap(Stream::of)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .toList();
        long bytes = 0;
        for (File file : newestFirst) {
            bytes += file.length();
            if (bytes > mostBytes) {
                file.delete();
            }
        }
    }
}
