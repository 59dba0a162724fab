package wattframe.asset.texture;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.LongConsumer;
import org.lwjgl.system.MemoryUtil;
import wattframe.asset.Warning;
import wattframe.asset.source.Blob;
import wattframe.image.Image;
import wattframe.task.Progress;

/** Decodes a model's pictures in parallel, and scales them down until they fit. */
public final class Textures {
    private static final int LONGEST_SIDE = 8192;
    private static final int MOST_PIXELS_IN_A_FILE = 16_384 * 16_384;
    private static final long MOST_BYTES_IN_ALL = 2L << 30;
    // A real set of textures packs by 5 to 50, and a blank PNG by 1000.
    private static final int GREATEST_COMPRESSION = 200;

    /** A picture file's bytes, and the name that warnings give it. */
    public record Encoded(String name, Blob bytes) {}

    private record Pending(Encoded file, Extent extent) {}

    private final Map<Encoded, Image> images = new ConcurrentHashMap<>();
    private final Map<Encoded, Warning> problems = new ConcurrentHashMap<>();
    // However many cores there are, no more is being decoded at once than the largest picture allowed.
    private final Semaphore pixelsInFlight = new Semaphore(MOST_PIXELS_IN_A_FILE, true);

    private Textures() {}

    /**
     * Decodes the pictures, leaving out with a warning any that fails. It tells {@code workload} of the bytes to come.
     */
    public static Map<Encoded, Image> decode(
            List<Encoded> files, Progress progress, LongConsumer workload, Set<Warning> warnings) throws IOException {
        Textures textures = new Textures();
        files.forEach(file -> workload.accept(file.bytes().size()));
        List<Pending> pending =
                files.stream().flatMap(file -> textures.measure(file).stream()).toList();
        refuseDecompressionBomb(pending);
        workload.accept(bytesWithin(Integer.MAX_VALUE, pending));
        long budget = Math.min(MOST_BYTES_IN_ALL, Runtime.getRuntime().maxMemory() / 3);
        int side = longestSide(pending, budget);
        try (Progress.Bar bar = progress.start("Textures", pending.size())) {
            pending.parallelStream().forEach(picture -> {
                textures.decode(picture, side);
                bar.step();
            });
        }
        // The results are taken in the model's order, whichever thread finished first.
        files.stream()
                .filter(textures.problems::containsKey)
                .map(textures.problems::get)
                .forEach(warnings::add);
        return textures.images;
    }

    private static void refuseDecompressionBomb(List<Pending> pictures) throws IOException {
        long packed = pictures.stream()
                .mapToLong(picture -> picture.file().bytes().size())
                .sum();
        long unpacked = bytesWithin(Integer.MAX_VALUE, pictures);
        if (unpacked > MOST_BYTES_IN_ALL && unpacked > GREATEST_COMPRESSION * packed) {
            throw new IOException("its textures would unpack to " + (unpacked >> 20)
                    + " MB, which is over the limit of " + (MOST_BYTES_IN_ALL >> 20) + " MB and more than "
                    + GREATEST_COMPRESSION + " times their size");
        }
    }

    private Optional<Pending> measure(Encoded file) {
        return attempt(file, (decoder, bytes) -> {
            Extent extent = decoder.extent(bytes);
            if (Math.min(extent.width(), extent.height()) < 1 || extent.pixels() > MOST_PIXELS_IN_A_FILE) {
                throw new IOException("it is " + extent + ", and the limit is the area of 16384x16384");
            }
            return new Pending(file, extent);
        });
    }

    private void decode(Pending picture, int side) {
        Encoded file = picture.file();
        Extent fitted = picture.extent().within(side);
        if (!fitted.equals(picture.extent())) {
            problems.put(
                    file, Warning.scaledTexture(file.name(), picture.extent().toString(), fitted.toString()));
        }
        int pixels = (int) picture.extent().pixels();
        pixelsInFlight.acquireUninterruptibly(pixels);
        try {
            attempt(file, (decoder, bytes) -> Pixels.resized(decoder.decode(bytes), fitted))
                    .ifPresent(image -> images.put(file, image));
        } finally {
            pixelsInFlight.release(pixels);
        }
    }

    private interface Step<T> {
        T apply(ImageDecoder decoder, ByteBuffer bytes) throws IOException;
    }

    private <T> Optional<T> attempt(Encoded file, Step<T> step) {
        ByteBuffer bytes = MemoryUtil.memAlloc((int) Math.min(file.bytes().size(), Integer.MAX_VALUE));
        try {
            file.bytes().read(0, bytes.duplicate());
            return Optional.of(step.apply(ImageDecoder.of(bytes), bytes));
        } catch (IOException | RuntimeException e) {
            // Decoders that are written in Java meet a damaged file with any exception at all.
            String reason =
                    e instanceof IOException && e.getMessage() != null ? e.getMessage() : "the picture is damaged";
            problems.put(file, Warning.unreadableTexture(file.name(), reason));
            return Optional.empty();
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    private static int longestSide(List<Pending> pictures, long budgetBytes) {
        int side = LONGEST_SIDE;
        while (side > 1 && bytesWithin(side, pictures) > budgetBytes) {
            side /= 2;
        }
        return side;
    }

    private static long bytesWithin(int side, List<Pending> pictures) {
        return pictures.stream()
                .mapToLong(picture -> 4 * picture.extent().within(side).pixels())
                .sum();
    }
}
