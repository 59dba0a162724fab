package wattframe.asset.gltf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongConsumer;
import org.joml.Vector3dc;
import wattframe.asset.Warning;
import wattframe.asset.source.Blob;
import wattframe.asset.source.FileFinder;
import wattframe.asset.source.ModelSource;
import wattframe.scene.animation.Clip;

/**
 * Rewrites a glTF file in memory. Assimp reads several valid forms wrongly and with no error, such as quantized
 * attributes and instancing, so each is first restated in a form that it reads correctly.
 */
public final class GltfSource {
    private static final String NAME = "model.gltf";
    // This is well above what Draco and meshopt achieve on real meshes.
    private static final long GREATEST_COMPRESSION = 200;
    private static final long BYTES_PER_NODE = 400;

    private GltfSource() {}

    public static boolean reads(Path file) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".gltf") || name.endsWith(".glb") || GltfFile.isBinary(Blob.of(file));
    }

    /** Returns the name that a joint or an animated node is given, since the file's own need not be unique. */
    public static String nodeName(int index) {
        return "node #" + index;
    }

    /** Tells {@code workload} of the bytes that it is about to work through. */
    public static ModelSource of(Path path, FileFinder finder, LongConsumer workload, Set<Warning> warnings)
            throws IOException {
        GltfFile file = new GltfFile(path, finder);
        Extensions.check(file, warnings);
        workload.accept(file.bufferBytes());
        workload.accept(Math.min(Primitives.declaredBytes(file), GREATEST_COMPRESSION * file.bufferBytes()));
        MeshoptViews.decode(file);
        Primitives.restate(file);
        TextureReferences.restate(file);
        Extensions.restate(file);
        List<Clip> clips = Animations.extract(file);
        Vector3dc origin = Nodes.restate(file, !clips.isEmpty());
        workload.accept(BYTES_PER_NODE * file.all("nodes").size());
        return new ModelSource(NAME, file.files(NAME), origin, false, clips);
    }
}
