package wattframe.asset.assimp;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;
import wattframe.asset.Warning;
import wattframe.asset.source.Blob;
import wattframe.asset.source.FileFinder;
import wattframe.asset.texture.Textures;
import wattframe.image.Image;
import wattframe.task.Progress;

/** Finds a model's images, inside it first and then on disk, and decodes each once. */
final class AssimpTextures {
    private final List<AITexture> embedded;
    private final FileFinder finder;

    /** A picture file that lies in Assimp's memory. With no height, the texture's width is the file's length. */
    private record Embedded(AITexture texture) implements Blob {
        @Override
        public long size() {
            return texture.mWidth();
        }

        @Override
        public void read(long offset, ByteBuffer into) throws IOException {
            if (texture.mHeight() != 0) {
                throw new IOException("embedded raw pixels are not supported");
            }
            into.put(texture.pcDataCompressed().slice((int) offset, into.remaining()));
        }
    }

    AssimpTextures(AIScene scene, FileFinder finder) {
        this.embedded = AssimpArrays.list(scene.mTextures(), AITexture::create);
        this.finder = finder;
    }

    /** Returns the images by reference. One that cannot be read is left out, with a warning. */
    Map<String, Image> decode(List<String> references, Progress progress, LongConsumer workload, Set<Warning> warnings)
            throws IOException {
        Map<Blob, Textures.Encoded> files = new LinkedHashMap<>();
        Map<String, Textures.Encoded> byReference = new HashMap<>();
        for (String reference : references) {
            inside(reference)
                    .or(() -> onDisk(reference))
                    .ifPresentOrElse(
                            bytes -> byReference.put(
                                    reference,
                                    files.computeIfAbsent(bytes, unused -> new Textures.Encoded(reference, bytes))),
                            () -> warnings.add(Warning.missingTexture(reference)));
        }
        Map<Textures.Encoded, Image> decoded =
                Textures.decode(List.copyOf(files.values()), progress, workload, warnings);
        Map<String, Image> images = new HashMap<>();
        byReference.forEach((reference, file) ->
                Optional.ofNullable(decoded.get(file)).ifPresent(image -> images.put(reference, image)));
        return images;
    }

    // GLB refers to an embedded image by its index, as "*0"; FBX by the name of the file that it once was.
    private Optional<Blob> inside(String reference) {
        return IntStream.range(0, embedded.size())
                .filter(i -> reference.equals("*" + i) || reference.equals(name(embedded.get(i))))
                .mapToObj(embedded::get)
                .findFirst()
                .or(() -> embedded.stream()
                        .filter(texture -> leaf(name(texture)).equalsIgnoreCase(leaf(reference)))
                        .findFirst())
                .map(Embedded::new);
    }

    private Optional<Blob> onDisk(String reference) {
        return finder.find(reference)
                .map(file -> new Blob.OnDisk(file, file.toFile().length()));
    }

    private static String name(AITexture texture) {
        return texture.mFilename().dataString();
    }

    private static String leaf(String path) {
        return path.replaceFirst(".*[/\\\\]", "");
    }
}
