package wattframe.asset.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Limit;
import wattframe.asset.Warning;

/**
 * Gathers an OBJ model's material libraries, and moves a surveyed model to the origin while its numbers are still
 * text: near 6,000,000 a float steps by 0.5.
 */
public final class ObjSource {
    // Assimp compares this many names in a tenth of a second. Below that, a copy of a large file would cost more.
    private static final long QUICK_COMPARISONS = 10_000_000;
    // Assimp holds over 20 kB for each material while it reads, which is what this much data earns.
    private static final long BYTES_PER_MATERIAL = 1_000;

    private final Set<String> libraries = new LinkedHashSet<>();
    private final Set<String> usedMaterials = new LinkedHashSet<>();
    private final Set<String> definedMaterials = new HashSet<>();
    private @Nullable Vector3dc firstVertex;
    private boolean needsTidying;
    private long runs;
    private long objects;

    private ObjSource() {}

    /** Tells {@code workload} of the bytes that it finds in other files. */
    public static ModelSource of(Path file, FileFinder finder, LongConsumer workload, Set<Warning> warnings)
            throws IOException {
        Utf16.refuse(file);
        ObjSource obj = new ObjSource();
        TextLines.eachLine(file, obj::survey);
        String name = String.valueOf(file.getFileName());
        Map<String, Blob> files = obj.libraries(name, finder, warnings);
        workload.accept(files.values().stream().mapToLong(Blob::size).sum());
        Limit.OBJ_MATERIALS.check(obj.definedMaterials.size());
        workload.accept(BYTES_PER_MATERIAL * obj.definedMaterials.size());
        Optional<Vector3dc> origin =
                Optional.ofNullable(obj.firstVertex).filter(first -> first.length() >= ModelSource.FAR);
        boolean regrouped =
                obj.runs * (obj.objects + obj.usedMaterials.size() + obj.definedMaterials.size()) > QUICK_COMPARISONS;
        ObjGroups groups = new ObjGroups();
        UnaryOperator<String> restate = line -> {
            String tidy = WindowsNans.respelled(line);
            String near = origin.isPresent() ? moved(tidy, origin.get()) : tidy;
            return regrouped ? groups.restate(near) : near;
        };
        boolean changed = obj.needsTidying || origin.isPresent() || regrouped;
        files.put(name, changed ? TextLines.rewritten(file, restate) : Blob.of(file));
        return new ModelSource(name, files, origin.orElse(new Vector3d()), regrouped, List.of());
    }

    private void survey(String line) {
        needsTidying |= WindowsNans.occurIn(line);
        // Nearly all of millions of lines end here.
        if (line.startsWith("f") || (firstVertex != null && line.startsWith("v"))) {
            return;
        }
        needsTidying |= !line.isBlank() && line.charAt(0) <= ' ';
        String statement = line.strip();
        boolean startsObject = statement.startsWith("o") || statement.startsWith("g");
        objects += startsObject ? 1 : 0;
        runs += startsObject || statement.startsWith("usemtl") ? 1 : 0;
        TextLines.after("mtllib", line).map(TextLines::asUtf8).ifPresent(libraries::add);
        TextLines.after("usemtl", line).ifPresent(usedMaterials::add);
        if (firstVertex == null) {
            firstVertex = TextLines.after("v", line)
                    .flatMap(numbers -> position(words(numbers)))
                    .orElse(null);
        }
    }

    private Map<String, Blob> libraries(String model, FileFinder finder, Set<Warning> warnings) throws IOException {
        Map<String, Blob> files = new HashMap<>();
        boolean complete = true;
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
                complete = false;
                continue;
            }
            finder.alsoBeside(found.get());
            files.put(ModelSource.key(library), TextLines.rewritten(found.get(), UnaryOperator.identity()));
            TextLines.eachLine(
                    found.get(), line -> TextLines.after("newmtl", line).ifPresent(definedMaterials::add));
        }
        if (complete) {
            usedMaterials.stream()
                    .filter(name -> !definedMaterials.contains(name))
                    .forEach(name -> warnings.add(Warning.undefinedMaterial(TextLines.asUtf8(name))));
        }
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
