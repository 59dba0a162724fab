package wattframe.asset.texture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import wattframe.image.Image;

/** Reads a WebP file whose pixels are data, and so are never scaled. No native code is involved. */
public final class WebpFile {
    private WebpFile() {}

    /** The size is checked against both limits before anything is decoded. */
    public static Image read(Path file, long leastPixels, long mostPixels) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        String problem;
        try {
            if (ImageDecoder.of(bytes) instanceof WebpDecoder decoder) {
                Extent extent = decoder.extent(bytes);
                if (extent.pixels() >= leastPixels && extent.pixels() <= mostPixels) {
                    return decoder.decode(bytes);
                }
                problem = "is " + extent + ", which is too " + (extent.pixels() < leastPixels ? "small" : "large")
                        + " for its data";
            } else {
                problem = "is not WebP";
            }
        } catch (IOException | RuntimeException e) {
            // The decoder meets a damaged file with any exception at all.
            problem = "is damaged or cut short";
        }
        throw new IOException("its image " + file.getFileName() + " " + problem);
    }
}
