package wattframe.asset.texture;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyexr.EXRBox2i;
import org.lwjgl.util.tinyexr.EXRChannelInfo;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRVersion;
import org.lwjgl.util.tinyexr.TinyEXR;
import wattframe.asset.Limit;
import wattframe.image.HdrImage;

/** Reads an OpenEXR picture in this process, which a damaged file can bring down: see {@code IsolatedImport}. */
public final class ExrFile {
    // This is half-float RGBA. Further channels earn nothing, so a small file cannot claim memory by listing many.
    private static final long BYTES_PER_PIXEL = 8;
    private static final float LARGEST_HALF = 65_504;
    private static final String UNSUPPORTED_COMPRESSION =
            "its compression (DWAA, DWAB, HTJ2K or 32-bit B44) is not supported; save it with ZIP or PIZ";

    private ExrFile() {}

    /** Tells {@code workload} of each amount of data, in bytes, before working through it. */
    public static HdrImage read(Path file, LongConsumer workload) throws IOException {
        workload.accept(Files.size(file));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            String layer = inspect(file, workload, stack);
            PointerBuffer rgba = stack.callocPointer(1);
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            PointerBuffer error = stack.callocPointer(1);
            check(TinyEXR.LoadEXRWithLayer(rgba, width, height, file.toString(), layer, error), error);
            try {
                return radiance(width.get(0), height.get(0), rgba.getFloatBuffer(0, 4 * width.get(0) * height.get(0)));
            } finally {
                MemoryUtil.nmemFree(rgba.get(0));
            }
        }
    }

    /** Checks the header against the limits, and returns the name of the layer that holds the colours. */
    private static String inspect(Path file, LongConsumer workload, MemoryStack stack) throws IOException {
        PointerBuffer error = stack.callocPointer(1);
        EXRVersion version = EXRVersion.calloc(stack);
        check(TinyEXR.ParseEXRVersionFromFile(version, file.toString()), error);
        if (version.multipart() || version.non_image()) {
            throw new IOException("it is a deep or multi-part EXR; save it as a plain one");
        }
        EXRHeader header = EXRHeader.calloc(stack);
        try {
            check(TinyEXR.ParseEXRHeaderFromFile(header, version, file.toString(), error), error);
            if (isMisread(header)) {
                throw new IOException(UNSUPPORTED_COMPRESSION);
            }
            EXRBox2i window = header.data_window();
            long width = window.max_x() - (long) window.min_x() + 1;
            long height = window.max_y() - (long) window.min_y() + 1;
            Limit.checkPanorama(width, height);
            workload.accept(BYTES_PER_PIXEL * width * height);
            return colourLayer(
                    header.channels().stream().map(EXRChannelInfo::nameString).toList());
        } finally {
            TinyEXR.FreeEXRHeader(header);
        }
    }

    // B44 leaves 32-bit channels uncompressed, and TinyEXR scrambles those with no error.
    private static boolean isMisread(EXRHeader header) {
        return Set.of(TinyEXR.TINYEXR_COMPRESSIONTYPE_B44, TinyEXR.TINYEXR_COMPRESSIONTYPE_B44A)
                        .contains(header.compression_type())
                && header.channels().stream()
                        .anyMatch(channel -> channel.pixel_type() != TinyEXR.TINYEXR_PIXELTYPE_HALF);
    }

    // Blender's multilayer files have no plain R, and call the whole picture "Combined".
    private static String colourLayer(List<String> channels) {
        List<String> layers = channels.stream()
                .filter(name -> name.endsWith(".R") && !channels.contains("R"))
                .map(name -> name.substring(0, name.length() - ".R".length()))
                .toList();
        return layers.stream()
                .filter(layer -> layer.endsWith("Combined"))
                .findFirst()
                .or(() -> layers.stream().findFirst())
                .orElse("");
    }

    // Resampling leaves negative values beside a sun, and a sun too bright for half floats is stored as infinity.
    private static HdrImage radiance(int width, int height, FloatBuffer rgba) {
        float[] rgb = new float[3 * width * height];
        for (int i = 0; i < rgb.length; i++) {
            float value = rgba.get(i / 3 * 4 + i % 3);
            rgb[i] = value == Float.POSITIVE_INFINITY ? LARGEST_HALF : value > 0 ? value : 0;
        }
        return new HdrImage(width, height, rgb);
    }

    private static void check(int result, PointerBuffer error) throws IOException {
        if (result == TinyEXR.TINYEXR_SUCCESS) {
            return;
        }
        String message = "";
        if (error.get(0) != MemoryUtil.NULL) {
            message = MemoryUtil.memASCII(error.get(0)).strip().replaceAll("\\s+", " ");
            TinyEXR.nFreeEXRErrorMessage(error.get(0));
        }
        throw new IOException(
                message.contains("compression type")
                        ? UNSUPPORTED_COMPRESSION
                        : "it is damaged, cut short or of an unsupported kind"
                                + (message.isEmpty() ? "" : ": " + message));
    }
}
