package wattframe.asset.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * The files that an import read or missed, each as it was just before.
 *
 * @param stamp of the model's own file
 */
public record Dependencies(String stamp, List<Search> searches) {
    private static final int SUMMED_BYTES = 1 << 20;

    /**
     * A name that was looked for. A new file may later be found in place of none, or of another.
     *
     * @param stamp of the file that was found
     */
    public record Search(List<String> folders, String reference, String stamp) {}

    /** Copying and unpacking can keep a file's time, so its start is summed too. All of it could take minutes. */
    static String stampOf(Optional<Path> found) {
        if (found.isEmpty()) {
            return "missing";
        }
        Path file = found.get();
        try (InputStream in = Files.newInputStream(file)) {
            CRC32C sum = new CRC32C();
            sum.update(in.readNBytes(SUMMED_BYTES));
            return file.toRealPath() + " " + Files.size(file) + " " + Files.getLastModifiedTime(file) + " "
                    + sum.getValue();
        } catch (IOException e) {
            return "unreadable";
        }
    }
}
