package wattframe.asset.source;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Restates an OBJ's objects and materials as groups, line by line. Assimp searches all earlier objects at each "o" and
 * all materials at each change, which takes quadratic time, but it keeps groups in a map. Each run of faces therefore
 * becomes a group whose name holds its material's, and the importer gives the mesh that material afterwards.
 */
public final class ObjGroups {
    private static final char SEPARATOR = ':';
    // This is the first of Assimp's materials, so its search ends at once.
    private static final String USE_DEFAULT_MATERIAL = "usemtl DefaultMaterial\n";

    private final Set<String> libraries = new HashSet<>();
    private @Nullable String material;
    private boolean runEnded;
    private int runs;

    ObjGroups() {}

    /** Returns the material that the name of a restated mesh holds, if the file gave it one. */
    public static Optional<String> materialOf(String meshName) {
        int separator = meshName.indexOf(SEPARATOR);
        return separator < 0 ? Optional.empty() : Optional.of(meshName.substring(separator + 1));
    }

    /** Takes the lines in order, with no space around them. */
    String restate(String line) {
        if (line.startsWith("f") || line.startsWith("l") || line.startsWith("p")) {
            return runEnded ? startRun() + line : line;
        }
        if (line.startsWith("o") || line.startsWith("g")) {
            runEnded = true;
            return "";
        }
        Optional<String> used = TextLines.after("usemtl", line);
        if (used.isPresent()) {
            runEnded |= !used.get().equals(material);
            material = used.get();
            return "";
        }
        // Files that were joined name their library again for each object, and Assimp would read it every time.
        return line.startsWith("mtllib") && !libraries.add(line) ? "" : line;
    }

    private String startRun() {
        runEnded = false;
        runs++;
        return "g " + runs + (material == null ? "\n" : SEPARATOR + material + "\n" + USE_DEFAULT_MATERIAL);
    }
}
