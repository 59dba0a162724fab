package wattframe.asset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.joml.Matrix4dc;
import wattframe.asset.assimp.AssimpImporter;
import wattframe.asset.splat.SplatFiles;
import wattframe.asset.splat.SplatModel;
import wattframe.asset.view.FirstView;
import wattframe.asset.view.OutlineHulls;
import wattframe.asset.worker.ImportStore;
import wattframe.asset.worker.IsolatedImport;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.animation.Animation;
import wattframe.scene.animation.Clip;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Loads a shipped scene, a scene file or a bare model. What the user can correct is a {@link BadInputException}. */
public final class SceneLoader {
    private final SceneFinder finder;
    private final Bakes bakes;
    private final Progress progress;
    private final BiFunction<Path, Progress, Model> usersModels;

    public SceneLoader(Path shippedScenesDir, Progress progress) {
        this(shippedScenesDir, Bakes.KEEPING_NOTHING, progress, IsolatedImport::read);
    }

    public SceneLoader(Path shippedScenesDir, ImportStore imports, Bakes bakes, Progress progress) {
        this(shippedScenesDir, bakes, progress, imports::read);
    }

    SceneLoader(Path shippedScenesDir, Bakes bakes, Progress progress, BiFunction<Path, Progress, Model> usersModels) {
        this.finder = new SceneFinder(shippedScenesDir);
        this.bakes = bakes;
        this.progress = progress;
        this.usersModels = usersModels;
    }

    /** Returns the scene files, each of which has its scene's name. */
    public List<Path> shippedScenes() {
        return finder.shippedNames().stream().map(finder::shippedFile).toList();
    }

    /** A scene that is new takes some seconds more, if it awaits {@link Bakes}. */
    public LoadedScene load(String nameOrPath, SceneOptions options) {
        LoadedScene loaded = loadWithoutBaking(nameOrPath, options);
        return loaded.with(bakes.bake(loaded.scene(), progress));
    }

    /** A building is lit evenly, and splats are not ranked, unless that has been done before. */
    public LoadedScene loadWithoutBaking(String nameOrPath, SceneOptions options) {
        Path found = finder.find(nameOrPath);
        // Every folder of SOG images has an index of the same name.
        Path named = found.endsWith(SplatFiles.SOG_INDEX)
                ? found.toAbsolutePath().normalize().getParent()
                : found;
        String name =
                String.valueOf(Objects.requireNonNull(named).getFileName()).replaceFirst("\\.[^.]*$", "");
        LoadedScene loaded = ZippedScene.read(found, progress, file -> load(name, file, options));
        return loaded.with(bakes.withKept(loaded.scene()));
    }

    private LoadedScene load(String name, Path file, SceneOptions options) {
        // Our own models are known to be sound, and a second JVM would delay the first frame.
        boolean shipped = finder.isShipped(file);
        if (shipped && Files.exists(file.resolveSibling(name + ".glb"))) {
            AssimpImporter.loadLibraryAhead();
        }
        String fileName = String.valueOf(file.getFileName());
        boolean isSceneFile = fileName.toLowerCase(Locale.ROOT).endsWith(".json") && !SplatFiles.isIndex(file);
        SceneFile described = (isSceneFile ? SceneFileReader.read(file) : SceneFile.of(file)).with(options);
        Optional<SplatModel> splats = SplatFiles.read(described.model(), progress);
        if (splats.isPresent()) {
            return SplatScene.assemble(name, described, splats.get());
        }
        Model model = shipped
                ? AssimpImporter.read(described.model(), progress)
                : usersModels.apply(described.model(), progress);
        return assemble(name, described, model, !isSceneFile && options.up() == null);
    }

    private static LoadedScene assemble(String name, SceneFile file, Model model, boolean upIsAssumed) {
        Placement placement = Placement.of(model, file.scale(), Objects.requireNonNullElse(file.up(), UpAxis.Y));
        Matrix4dc modelToWorld = placement.modelToWorld();
        Animation animation =
                new Animation(modelToWorld, model.nodes(), ClipChoice.channels(model.clips(), file.animation()));
        List<Instance> instances = OutlineHulls.withoutShadows(PlacedParts.of(model, placement, animation));
        List<Instance> later = PlacedParts.later(instances, animation);
        // A model that grows from nothing has no shape to judge at first.
        List<Instance> shape = sizeOf(instances) > 0 ? instances : later;
        file.checkSize(sizeOf(shape));

        Map<String, CameraPath> paths = file.pathsIn(modelToWorld);
        FirstView view = new FirstView(
                shape,
                later,
                file.startCamera().map(given -> given.transformed(modelToWorld)).orElse(null),
                model.cameras().stream()
                        .map(own -> own.transformed(modelToWorld))
                        .toList());
        CameraPath path = paths.values().stream().findFirst().orElseGet(view::defaultPath);

        List<Warning> warnings = new ArrayList<>(model.warnings());
        warnings.addAll(view.warnings());
        if (upIsAssumed && view.suggestsZUp(file.model())) {
            warnings.add(Warning.liesOnItsSide());
        }
        Lighting lighting = new SceneLighting(file, model, placement, shape, view).choose(warnings);
        Scene scene = new Scene(name, instances, lighting, view.camera(), path, animation);
        List<String> clips = model.clips().stream().map(Clip::name).toList();
        return new LoadedScene(scene, modelToWorld, warnings, paths, clips);
    }

    private static float sizeOf(List<Instance> instances) {
        return instances.isEmpty() ? 0 : Instance.boundsOf(instances).diagonal();
    }
}
