package wattframe.cli.option;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneOptions;
import wattframe.asset.UpAxis;
import wattframe.scene.ToneMap;
import wattframe.session.Installation;
import wattframe.task.Progress;

/** Loads a scene, with the options that override parts of it. */
public final class SceneArguments {
    public static final String DESCRIPTION = "A shipped scene's name, a scene file, a model or splat file, or a zip.";

    @Option(names = "--environment", paramLabel = "FILE", description = "An .hdr or .exr panorama to light the scene.")
    private @Nullable Path environment;

    @Option(
            names = "--scale",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "World units to one of the model's: 0.01 for centimetres.")
    private @Nullable Double scale;

    @Option(
            names = "--up",
            paramLabel = "AXIS",
            description = "The model's up axis: y, z or -y. The default is y, or -y for splats outside glTF.")
    private @Nullable UpAxis up;

    @Option(names = "--tone-map", paramLabel = "CURVE", description = "neutral (the default), aces or linear.")
    private @Nullable ToneMap toneMap;

    @Option(
            names = "--exposure",
            paramLabel = "EV",
            converter = Converters.Stops.class,
            description = "Stops added to the scene's exposure: 1 doubles the light, and -1 halves it.")
    private double exposureStops;

    public SceneOptions options() {
        return new SceneOptions(environment, scale, up, toneMap, exposureStops);
    }

    public LoadedScene load(Installation installation, String scene, Progress progress) {
        LoadedScene loaded = installation.sceneLoader(progress).load(scene, options());
        loaded.warnings().forEach(warning -> progress.note(warning.line()));
        return loaded;
    }
}
