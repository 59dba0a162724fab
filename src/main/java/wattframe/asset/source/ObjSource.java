package wattframe.asset.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Warning;

/**
 * Gathers an OBJ model's material libraries, and moves a surveyed model to the origin while its numbers are still
 * text: near 6,000,000 a float steps by 0.5.
 */
public final class ObjSource {
    private final Set<String> libraries = new LinkedHashSet<>();
    private final Set<String> undefinedMaterials = new LinkedHashSet<>();
    private @Nullable Vector3dc firstVertex;
    private boolean needsTidying;

    private ObjSource() {}

    public static ModelSource of(Path file, FileFinder finder, Set<Warning> warnings) throws IOException {
        Utf16.refuse(file);
        ObjSource obj = new ObjSource();
        TextLines.eachLine(file, obj::survey);
        String name = String.valueOf(file.getFileName());
        Map<String, Blob> files = obj.libraries(name, finder, warnings);
        Vector3dc first = obj.firstVertex;
        if (first != null && first.length() >= ModelSource.FAR) {
            files.put(name, TextLines.rewritten(file, line -> moved(WindowsNans.respelled(line), first)));
            return new ModelSource(name, files, first);
        }
        files.put(name, obj.needsTidying ? TextLines.rewritten(file, WindowsNans::respelled) : Blob.of(file));
        return new ModelSource(name, files, new Vector3d());
    }

    private void survey(String line) {
        needsTidying |= WindowsNans.occurIn(line);
        // Nearly all of millions of lines end here.
        if (line.startsWith("f") || (firstVertex != null && line.startsWith("v"))) {
            return;
        }
        needsTidying |= !line.isBlank() && line.charAt(0) <= ' ';
        TextLines.after("mtllib", line).map(TextLines::asUtf8).ifPresent(libraries::add);
        TextLines.after("usemtl", line).ifPresent(undefinedMaterials::add);
        if (firstVertex == null) {
            firstVertex = TextLines.after("v", line)
                    .flatMap(numbers -> position(words(numbers)))
                    .orElse(null);
        }
    }

    private Map<String, Blob> libraries(String model, FileFinder finder, Set<Warning> warnings) throws IOException {
        Map<String, Blob> files = new HashMap<>();
        for (String library : libraries) {
            // Renaming both files is common, and leaves the old name inside the model.
            Optional<Path> found = finder.find(library).or(() -> finder.find(model.replaceFirst("[^.]*$", "mtl")));
            if (found.isEmpty() || Utf16.isEncodingOf(found.get())) {
                warnings.add(
                        found.isEmpty()
                                ? Warning.missingMaterials(library)
                                : Warning.unreadableMaterials(library, Utf16.ADVICE));
                // Assimp would otherwise look for the file itself.
                files.put(ModelSource.key(library), Blob.of(new byte[0]));
                undefinedMaterials.clear();
                continue;
            }
            finder.alsoBeside(found.get());
            files.put(ModelSource.key(library), TextLines.rewritten(found.get(), UnaryOperator.identity()));
            TextLines.eachLine(
                    found.get(), line -> TextLines.after("newmtl", line).ifPresent(undefinedMaterials::remove));
        }
        undefinedMaterials.forEach(name -> warnings.add(Warning.undefinedMaterial(TextLines.asUtf8(name))));
        return files;
    }

    private static String moved(String line, Vector3dc origin) {
        Optional<String[]> vertex = TextLines.after("v", line).map(ObjSource::words);
        vertex.ifPresent(words -> position(words).ifPresent(position -> {
            for (int axis = 0; axis < 3; axis++) {
                words[axis] = Float.toString((float) (position.get(axis) - origin.get(axis)));
            }
        }));
        return vertex.map(words -> "v " + String.join(" ", words)).orElse(line);
    }

    // Assimp takes a decimal comma, so it is taken here too.
    private static String[] words(String numbers) {
        return numbers.replace(',', '.').split("\\s+", 4);
    }

    /** Returns empty for a malformed line, which is left for the importer to judge. */
    private static Optional<Vector3d> position(String[] words) {
        try {
            return Optional.of(Stream.of(words)
                            .limit(3)
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .filter(numbers -> numbers.length == 3)
                    .map(Vector3d::new)
                    .filter(position -> new Vector3f(position).isFinite());
        } catch (NumberFormatException malformed) {
            return Optional.empty();
        }
    }
}
