package wattframe.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import wattframe.asset.LoadedScene;
import wattframe.frame.Blend;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.io.Json;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;

/** Flies the same views with jMonkeyEngine and with Wattframe, frame about, and saves what each drew. */
final class PeerComparison {
    private static final List<String> SCENES = List.of("modern-hall", "wooden-staircase", "spaceship-corridor");
    private static final Size SIZE = new Size(640, 360);
    private static final Blend SETTING =
            Effects.SPACE.parse("ssr=min,metals=mid").asBlend();
    private static final int VIEWS = 8;
    private static final int WARM_UP_FRAMES = 16;
    private static final int FRAMES = 12;

    /** These are mean milliseconds a frame. */
    record Measured(double peer, double ours, double uncached) {}

    private PeerComparison() {}

    static void run(List<String> scenes) throws Exception {
        java.util.logging.Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
        Tables tables = new Tables();
        tables.header("Scene", "jMonkeyEngine, ms", "Wattframe, ms", "Ratio", "With our shadow cache off");
        for (String scene : scenes.isEmpty() ? SCENES : scenes) {
            Measured millis = Stage.measured("peer-" + scene, Measured.class, () -> compare(scene));
            tables.row(
                    scene,
                    Decimal.format("%.1f", millis.peer()),
                    Decimal.format("%.1f", millis.ours()),
                    Tables.ratio(millis.ours() / millis.peer()),
                    Tables.ratio(millis.uncached() / millis.peer()));
        }
        if (scenes.isEmpty()) {
            tables.publish("peer");
        } else {
            tables.print();
        }
        System.out.println("The pictures are in target/peer.");
    }

    private static Measured compare(String name) {
        LoadedScene loaded = loadInSunlight(name);
        CameraPath path = loaded.scene().path();
        try (Lane peer = new Lane(gl -> new JmeEntrant(Path.of(Stage.fileOf(name)), loaded, SIZE));
                Lane ours = wattframe(new MeshBackend(), loaded.scene());
                Lane uncached = wattframe(MeshBackend.without(Optimisation.SHADOW_CACHE), loaded.scene())) {
            List<Lane> lanes = List.of(peer, ours, uncached);
            double[] millis = new double[lanes.size()];
            for (int view = 0; view < VIEWS; view++) {
                for (int frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
                    Camera camera = path.at(path.seconds() * (view + 0.5) / VIEWS + frame * Stage.FRAME_SECONDS);
                    for (int lane = 0; lane < millis.length; lane++) {
                        double taken = lanes.get(lane).millisToDraw(camera);
                        millis[lane] += frame < 0 ? 0 : taken / (VIEWS * FRAMES);
                    }
                }
            }
            peer.savePicture(path.at(0), Stage.ROOT.resolve("target/peer/" + name + "-jmonkeyengine.png"));
            ours.savePicture(path.at(0), Stage.ROOT.resolve("target/peer/" + name + "-wattframe.png"));
            return new Measured(millis[0], millis[1], millis[2]);
        }
    }

    /** A room that glowing panels light would get no sun, and so have no shadow map to compare. */
    private static LoadedScene loadInSunlight(String name) {
        Path file = Stage.ROOT.resolve("target/peer/" + name + ".json");
        Json.write(
                file,
                Map.of("model", Path.of(Stage.fileOf(name)).toAbsolutePath().toString(), "sun", Map.of()));
        return Stage.load(file.toString());
    }

    private static Lane wattframe(Backend backend, Scene scene) {
        return new Lane(gl -> {
            Viewport renderer = new Viewport(gl, backend, scene, SIZE);
            return new Entrant() {
                @Override
                public void draw(Camera camera) {
                    renderer.render(FrameInput.of(camera), SETTING);
                    renderer.awaitStats();
                }

                @Override
                public Image picture() {
                    return renderer.output().readImage();
                }
            };
        });
    }
}
