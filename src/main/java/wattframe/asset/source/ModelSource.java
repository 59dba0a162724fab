package wattframe.asset.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import wattframe.scene.animation.Clip;

/**
 * A model as the importer is to see it, which may differ from the file on disk.
 *
 * @param name the main file's; its extension chooses the format
 * @param files the main file, and any others that are not to be looked for on disk
 * @param origin what was subtracted from the model's coordinates, so that floats can hold them
 * @param regrouped whether the meshes' names hold their materials, as {@link ObjGroups} writes them
 * @param clips those that were taken out of a glTF file, with its own numbers for nodes
 */
public record ModelSource(String name, Map<String, Blob> files, Vector3dc origin, boolean regrouped, List<Clip> clips) {
    /** From this distance on, neighbouring floats are a thousandth of a unit apart. */
    public static final double FAR = 8192;

    public ModelSource(String name, Map<String, Blob> files, Vector3dc origin) {
        this(name, files, origin, false, List.of());
    }

    public static ModelSource of(Path file, Blob content, Vector3dc origin) {
        String name = String.valueOf(file.getFileName());
        return new ModelSource(name, Map.of(name, content), origin);
    }

    /** Returns the spelling under which {@link #files} holds a name. */
    public static String key(String name) {
        return name.replaceFirst("^\\.[/\\\\]", "");
    }

    public long size() {
        return files.values().stream().mapToLong(Blob::size).sum();
    }
}
