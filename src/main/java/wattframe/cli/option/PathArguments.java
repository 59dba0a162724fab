package wattframe.cli.option;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wattframe.asset.LoadedScene;
import wattframe.io.Decimal;
import wattframe.scene.CameraPath;
import wattframe.session.Scenario;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** The options that say which camera path is flown, and how much of it. */
public final class PathArguments {
    @Option(
            names = "--path",
            paramLabel = "FILE",
            description = "A camera path file, or the name of one of the scene's paths.")
    private @Nullable String path;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Converters.Seconds.class,
            description = "Cut the path short.")
    private @Nullable Double seconds;

    /** Reads the path, and returns the scenario for any frame rate. */
    public DoubleFunction<Scenario> scenarios(LoadedScene loaded, long seed, Progress progress) {
        CameraPath flown = loaded.path(path);
        double length = length(flown, progress);
        return rate -> new Scenario(loaded, flown, length, rate, seed);
    }

    public double cutShort(double pathSeconds, Progress progress) {
        if (seconds != null && seconds > pathSeconds) {
            progress.note(Decimal.format(
                    "warning: the path ends after %.1f s, and --seconds can only cut it short.", pathSeconds));
        }
        return seconds == null ? pathSeconds : Math.min(seconds, pathSeconds);
    }

    private double length(CameraPath flown, Progress progress) {
        if (flown.seconds() > 0) {
            return cutShort(flown.seconds(), progress);
        }
        if (seconds == null) {
            throw new BadInputException("the path is a still camera, so --seconds must say how long to hold it");
        }
        return seconds;
    }
}
