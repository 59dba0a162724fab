package wattframe.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import wattframe.asset.worker.IsolatedImport;
import wattframe.image.HdrImage;
import wattframe.io.FileNames;
import wattframe.task.BadInputException;

/** Reads a panorama in Radiance's format or OpenEXR's, told by its content. */
public final class PanoramaFile {
    private static final byte[] EXR_MAGIC = {0x76, 0x2F, 0x31, 0x01};

    private PanoramaFile() {}

    public static boolean isNameOfOne(String name) {
        return Set.of("hdr", "exr").contains(FileNames.extension(name));
    }

    static HdrImage read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            boolean exr = Arrays.equals(in.readNBytes(EXR_MAGIC.length), EXR_MAGIC);
            return exr ? IsolatedImport.readExr(file) : RadianceFile.read(file);
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }
}
