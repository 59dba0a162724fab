package wattframe.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.engine.Statistics;
import wattframe.image.Size;
import wattframe.io.Json;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.task.Progress;

/** The scenes that the benchmarks draw. */
final class Stage {
    static final Path ROOT = Path.of(System.getProperty("wattframe.root"));
    static final Path SHARED = Path.of(System.getProperty("wattframe.shared"));

    static final List<String> TUNING = List.of("hall", "subway", "valley", "modern-hall");
    static final List<String> TEST =
            List.of("grey-white-room", "littlest-tokyo", "spaceship-corridor", "white-room", "wooden-staircase");
    static final List<String> ALL =
            Stream.concat(TUNING.stream(), TEST.stream()).toList();
    static final Size SMALL = new Size(480, 270);
    static final Size LARGE = new Size(1280, 720);
    static final double FRAME_SECONDS = 1.0 / 30;

    private Stage() {}

    /** The paper's size has a folder of its own. */
    static Path survey(String scene, Size size) {
        return ROOT.resolve("surveys")
                .resolve(size.equals(SMALL) ? "" : size.toString())
                .resolve(scene + ".survey");
    }

    /** Measures something or, under {@code tools/refresh}, reads what an interrupted run of that has measured. */
    static <T> T measured(String name, Class<T> type, Callable<T> measurement) throws Exception {
        String folder = System.getenv("WATTFRAME_MEASUREMENTS");
        Path kept = folder == null ? null : Path.of(folder, name + ".json");
        if (kept != null && Files.exists(kept)) {
            return Json.parse(Files.readAllBytes(kept), type);
        }
        System.err.println("Measuring " + name);
        T result = measurement.call();
        if (kept != null) {
            Json.write(kept, result);
        }
        return result;
    }

    static double geometricMean(DoubleStream ratios) {
        return Math.exp(Statistics.mean(ratios.map(Math::log)));
    }

    /** Returns a third-party scene's file. Any other name is left for the loader to find. */
    static String fileOf(String name) {
        return Stream.concat(
                        Stream.of(".gltf", ".glb").map(suffix -> "scenes/" + name + "/" + name + suffix),
                        Stream.of(".splat", ".spz", ".compressed.ply", ".sog").map(suffix -> "splats/" + name + suffix))
                .map(SHARED.resolve("assets")::resolve)
                .filter(Files::exists)
                .map(Path::toString)
                .findFirst()
                .orElse(name);
    }

    static LoadedScene load(String name) {
        return new SceneLoader(ROOT.resolve("scenes"), Progress.SILENT).load(fileOf(name), SceneOptions.NONE);
    }

    /** Evenly spaced along the scene's path, from its start. */
    static List<Camera> views(Scene scene, int count) {
        return IntStream.range(0, count)
                .mapToObj(view -> scene.path().at(scene.path().seconds() * view / count))
                .toList();
    }
}
