package wattframe.asset.texture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import wattframe.image.Image;

/** Decodes one family of picture files, held in direct buffers. Any number of threads may use it at once. */
interface ImageDecoder {
    /** Reads the extent from the header alone, because a few bytes can claim gigabytes of pixels. */
    Extent extent(ByteBuffer file) throws IOException;

    Image decode(ByteBuffer file) throws IOException;

    /** Goes by the content, since files are often renamed and embedded ones have no name. */
    static ImageDecoder of(ByteBuffer file) {
        String start = StandardCharsets.ISO_8859_1
                .decode(file.slice(0, Math.min(12, file.limit())))
                .toString();
        if (start.startsWith("DDS ")) {
            return new DdsDecoder();
        }
        if (start.startsWith("KTX 20", 1)) {
            return new KtxDecoder();
        }
        return start.startsWith("WEBP", 8) ? new WebpDecoder() : new StbDecoder();
    }
}
