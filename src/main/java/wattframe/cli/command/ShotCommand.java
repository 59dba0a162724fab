package wattframe.cli.command;

import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.asset.LoadedScene;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.Converters;
import wattframe.cli.option.SceneArguments;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.scene.Camera;
import wattframe.session.Installation;
import wattframe.task.BadInputException;

/** {@code wattframe shot}. */
@Command(
        name = "shot",
        description = "Renders one picture at a fixed setting.",
        footer = "%nExample:%n  wattframe shot hall --setting ssr=min,metals=mid --out hall.png")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class ShotCommand extends RenderingCommand {
    /** Eight bits a channel cannot show what more would add. */
    private static final int MOST_SAMPLES = 1024;

    @Parameters(paramLabel = "SCENE", description = SceneArguments.DESCRIPTION)
    private String scene;

    @Option(names = "--out", required = true, paramLabel = "FILE.png", description = "Where to write the picture.")
    private Path out;

    @Option(
            names = "--setting",
            paramLabel = "S",
            defaultValue = "max",
            description = "max (the default), mid, min, or changes to max such as ssr=min,metals=mid.")
    private String setting;

    @Option(names = "--size", paramLabel = "WxH", defaultValue = "1280x720", description = "Default: 1280x720.")
    private Size size;

    @Option(names = "--eye", paramLabel = "X,Y,Z", description = "Where the camera is, in the model's coordinates.")
    private @Nullable Vector3dc eye;

    @Option(names = "--target", paramLabel = "X,Y,Z", description = "What it looks at.")
    private @Nullable Vector3dc target;

    @Option(
            names = "--fov",
            paramLabel = "DEG",
            converter = Converters.Degrees.class,
            description = "Its vertical field of view.")
    private @Nullable Double fov;

    @Option(
            names = "--time",
            paramLabel = "S",
            converter = Converters.Moment.class,
            description = "Seconds into the scene's animation. The camera does not move. Default: 0.")
    private double time;

    @Option(
            names = "--samples",
            paramLabel = "N",
            defaultValue = "1",
            description = "Average so many jittered frames, for clean edges. The viewer rests on 16. Default: 1.")
    private int samples;

    @Option(names = "--gpu", paramLabel = "NAME", description = "Part of the name of the GPU to render on.")
    private @Nullable String gpu;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        String name = out.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".png")) {
            throw new BadInputException("shot writes a PNG, so --out must end in .png: " + out);
        }
        if (samples < 1 || samples > MOST_SAMPLES) {
            throw new BadInputException("--samples must be from 1 to " + MOST_SAMPLES);
        }
        installation().checkForAnyScene(space -> Converters.setting(setting, space));
        AtomicFile.write(out, installation().shoot(gpu, this::load, size)::writePng);
        console().result(out.toString());
        return ExitCode.DONE;
    }

    private Installation.Shot load() {
        LoadedScene loaded = sceneArguments.loadWithoutBaking(installation(), scene, console());
        Backend backend = suiting(loaded.scene()).backend();
        Setting levels = Converters.setting(setting, backend.space());
        // A picture of every splat need not wait for their ranking.
        boolean keepsAll = backend.pruningEffect().stream().anyMatch(effect -> levels.level(effect) == 0);
        return new Installation.Shot(
                keepsAll ? loaded.scene() : installation().bakes().bake(loaded.scene(), console()),
                new FrameInput(camera(loaded), time),
                levels,
                samples);
    }

    private Camera camera(LoadedScene loaded) {
        Camera own = loaded.scene().camera();
        Camera camera = new Camera(
                eye == null ? own.eye() : loaded.modelToWorld().transformPosition(eye, new Vector3d()),
                target == null ? own.target() : loaded.modelToWorld().transformPosition(target, new Vector3d()),
                fov == null ? own.verticalFovDegrees() : fov);
        if (!camera.forward().isFinite()) {
            throw new BadInputException("--eye and --target are the same point");
        }
        if (camera.verticalFovDegrees() <= 0 || camera.verticalFovDegrees() >= 180) {
            throw new BadInputException("--fov must be between 0 and 180 degrees");
        }
        return camera;
    }
}
