package wattframe.generator;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import wattframe.generator.footbridge.Footbridge;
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
        List<String> named = Arrays.stream(args).skip(1).toList();
        List<SceneDefinition> meshes = named.stream()
                .filter(name -> !name.equals(Footbridge.NAME))
                .map(SceneDefinition::named)
                .toList();
        for (SceneDefinition recipe : named.isEmpty() ? SceneDefinition.ALL : meshes) {
            write(Path.of(args[0], recipe.name()), recipe);
        }
        if (named.isEmpty() || named.contains(Footbridge.NAME)) {
            Path folder = Path.of(args[0], Footbridge.NAME);
            AtomicFile.write(folder.resolve(Footbridge.description().model()), Footbridge.spz());
            Json.write(folder.resolve(Footbridge.NAME + ".json"), Footbridge.description());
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
