package wattframe.generator;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.GltfDocument;
import wattframe.generator.kit.OcclusionBake;
import wattframe.generator.kit.SceneDescription;
import wattframe.io.AtomicFile;
import wattframe.io.Json;

/** Writes shipped scenes into the folder that is its first argument: those named after it, or else all of them. */
public final class SceneGenerator {
    private SceneGenerator() {}

    public static void main(String[] args) {
        List<SceneDefinition> named =
                Arrays.stream(args).skip(1).map(SceneDefinition::named).toList();
        for (SceneDefinition recipe : named.isEmpty() ? SceneDefinition.ALL : named) {
            write(Path.of(args[0], recipe.name()), recipe);
        }
    }

    private static void write(Path folder, SceneDefinition recipe) {
        SceneDescription description = recipe.description().get();
        Assembly assembly = recipe.model().get();
        byte[] model = GltfDocument.glb(OcclusionBake.of(assembly.instances()), assembly.movers());
        AtomicFile.write(folder.resolve(description.model()), model);
        Json.write(folder.resolve(recipe.name() + ".json"), description);
    }
}
