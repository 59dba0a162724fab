package wattframe.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.frame.Blend;
import wattframe.image.Size;
import wattframe.io.Json;
import wattframe.meter.RasteriserClock;
import wattframe.render.FrameInput;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.task.Progress;
import wattframe.window.Context;

/**
 * Draws one scene for {@link StillCosts}. It is run from its source, on today's classes and on an earlier commit's, so
 * it uses no other class of this package. Each line of input is "frame" or "playing", a setting and a camera.
 */
public final class StillServer {
    private static final int FRAMES = 3;

    private StillServer() {}

    /** The arguments are the folder of shipped scenes, the scene, the width and the height. */
    public static void main(String[] arguments) throws IOException {
        Scene scene = new SceneLoader(Path.of(arguments[0]), Progress.SILENT)
                .load(arguments[1], SceneOptions.NONE)
                .scene();
        Size size = new Size(Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]));
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (Context context = Context.offscreen(null);
                Viewport viewport = new Viewport(context.gl(), new MeshBackend(), scene, size);
                RasteriserClock clock = new RasteriserClock()) {
            viewport.warmUp();
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                String[] words = line.split(" ");
                double[] v = Arrays.stream(words)
                        .skip(2)
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                Camera camera = new Camera(new Vector3d(v[0], v[1], v[2]), new Vector3d(v[3], v[4], v[5]), v[6]);
                Blend blend = viewport.space().parse(words[1]).asBlend();
                double step = words[0].equals("playing") ? 1.0 / 30 : 0;
                viewport.prime(List.of(FrameInput.of(camera)), blend);
                double least = Double.POSITIVE_INFINITY;
                for (int frame = 1; frame <= FRAMES; frame++) {
                    double start = clock.seconds();
                    viewport.render(new FrameInput(camera, frame * step), blend);
                    viewport.awaitStats();
                    context.gl().finish();
                    least = Math.min(least, clock.seconds() - start);
                }
                System.out.println(Json.compact(Map.of("ms", 1e3 * least)).strip());
            }
        }
    }
}
