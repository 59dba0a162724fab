package wattframe.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.joml.Vector3d;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.frame.Blend;
import wattframe.image.Size;
import wattframe.io.Json;
import wattframe.meter.RasteriserClock;
import wattframe.render.Effects;
import wattframe.render.Renderer;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.window.Context;

/**
 * Draws one scene with release 1, against whose classes alone it compiles. Each line of input is a setting, a camera,
 * and what to do; each line of output has the frame's time.
 */
public final class Release1Server {
    private Release1Server() {}

    /** The arguments are the folder of shipped scenes, the scene, the width, the height and a file for pictures. */
    public static void main(String[] arguments) throws IOException {
        Scene scene = new SceneLoader(Path.of(arguments[0]), Progress.SILENT)
                .load(arguments[1], SceneOptions.NONE)
                .scene();
        Size size = new Size(Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]));
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (Context context = Context.offscreen(null);
                Renderer renderer = new Renderer(context.gl(), scene, size);
                RasteriserClock clock = new RasteriserClock()) {
            renderer.warmUp();
            context.gl().finish();
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                String[] words = line.split(" ");
                double[] v = Arrays.stream(words)
                        .skip(2)
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                Camera camera = new Camera(new Vector3d(v[0], v[1], v[2]), new Vector3d(v[3], v[4], v[5]), v[6]);
                Blend blend = Effects.SPACE.parse(words[1]).asBlend();
                double start = clock.seconds();
                renderer.render(camera, blend);
                renderer.awaitStats();
                Map<String, Double> figures = Map.of("ms", 1e3 * (clock.seconds() - start));
                if (words[0].equals("picture")) {
                    Files.write(
                            Path.of(arguments[4]), renderer.output().readImage().rgba());
                }
                System.out.println(Json.compact(figures).strip());
            }
        }
    }
}
