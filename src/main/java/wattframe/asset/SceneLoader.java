package wattframe.asset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.joml.Matrix4dc;
import org.joml.Vector3fc;
import wattframe.asset.assimp.AssimpImporter;
import wattframe.asset.worker.IsolatedImport;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Loads a shipped scene, a scene file or a bare model. What the user can correct is a {@link BadInputException}. */
public final class SceneLoader {
    private final SceneFinder finder;
    private final Progress progress;
    private final BiFunction<Path, Progress, Model> usersModels;

    public SceneLoader(Path shippedScenesDir, Progress progress) {
        this(shippedScenesDir, progress, IsolatedImport::read);
    }

    SceneLoader(Path shippedScenesDir, Progress progress, BiFunction<Path, Progress, Model> usersModels) {
        this.finder = new SceneFinder(shippedScenesDir);
        this.progress = progress;
        this.usersModels = usersModels;
    }

    public LoadedScene load(String nameOrPath, SceneOptions options) {
        Path found = finder.find(nameOrPath);
        String name = String.valueOf(found.getFileName()).replaceFirst("\\.[^.]*$", "");
        return ZippedScene.read(found, progress, file -> load(name, file, options));
    }

    private LoadedScene load(String name, Path file, SceneOptions options) {
        // Our own models are known to be sound, and a second JVM would delay the first frame.
        boolean shipped = finder.isShipped(file);
        if (shipped) {
            AssimpImporter.loadLibraryAhead();
        }
        String fileName = String.valueOf(file.getFileName());
        boolean isSceneFile = fileName.toLowerCase(Locale.ROOT).endsWith(".json");
        SceneFile described = (isSceneFile ? SceneFileReader.read(file) : SceneFile.of(file)).with(options);
        Model model = shipped
                ? AssimpImporter.read(described.model(), progress)
                : usersModels.apply(described.model(), progress);
        return assemble(name, described, model, !isSceneFile && options.up() == null);
    }

    private static LoadedScene assemble(String name, SceneFile file, Model model, boolean upIsAssumed) {
        Placement placement = Placement.of(model, file.scale(), file.up());
        Matrix4dc modelToWorld = placement.modelToWorld();
        List<Instance> instances = OutlineHulls.withoutShadows(model.parts().stream()
                .map(part -> new Instance(
                        part.mesh(), part.material(), placement.transform(part), !isLightPanel(part.material())))
                .toList());
        Obstacles obstacles = new Obstacles(instances);
        float size = obstacles.bounds().diagonal();
        if (!(size > 0 && Float.isFinite(size))) {
            throw new BadInputException(
                    "cannot load " + file.model() + ": at a scale of " + file.scale() + " its size is " + size);
        }

        Map<String, CameraPath> paths = new LinkedHashMap<>();
        file.paths().forEach((pathName, path) -> paths.put(pathName, path.transformed(modelToWorld)));
        Interior interior = new Interior(instances, obstacles.bounds());
        FirstView view = new FirstView(
                obstacles,
                file.startCamera().map(given -> given.transformed(modelToWorld)).orElse(null),
                model.cameras().stream()
                        .map(own -> own.transformed(modelToWorld))
                        .toList(),
                interior::grid);
        Camera camera = view.camera();
        CameraPath path = paths.values().stream().findFirst().orElseGet(view::defaultPath);

        List<Warning> warnings = new ArrayList<>(model.warnings());
        warnings.addAll(view.warnings());
        // A usable camera shows that the model's author saw it upright.
        if (upIsAssumed
                && !view.isAuthored()
                && UpAxisHint.suggestsZ(file.model(), obstacles.bounds(), obstacles.totals())) {
            warnings.add(Warning.liesOnItsSide());
        }

        Lighting lighting = SceneLighting.of(file, model, placement, camera, interior);
        return new LoadedScene(new Scene(name, instances, lighting, camera, path), modelToWorld, warnings, paths);
    }

    // Scenes made for path tracers hang glowing panels across their windows, which would shut out the sun.
    private static boolean isLightPanel(Material material) {
        Vector3fc emissive = material.emissive();
        return material.maps().isEmpty() && emissive.get(emissive.maxComponent()) >= 1;
    }
}
