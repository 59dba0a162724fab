package wattframe.benchmark;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import wattframe.asset.LoadedScene;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;

/** Draws the same views with jMonkeyEngine and with Wattframe, frame about, and saves what each drew. */
final class PeerComparison {
    static final List<String> SCENES = List.of("modern-hall", "wooden-staircase", "spaceship-corridor");
    private static final Size SIZE = new Size(640, 360);
    private static final Blend SETTING =
            Effects.SPACE.parse("ssr=min,metals=mid").asBlend();
    private static final int VIEWS = 8;
    private static final int WARM_UP_ROUNDS = 4;
    private static final int ROUNDS = 8;

    private PeerComparison() {}

    static void run(List<String> scenes) {
        java.util.logging.Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
        Stage.print("CPU ms a frame at %s: the mean over %d views, %d times each", SIZE, VIEWS, ROUNDS);
        Stage.print("%-20s %13s %9s %6s", "scene", "jMonkeyEngine", "Wattframe", "ratio");
        scenes.forEach(PeerComparison::compare);
        Stage.print("The pictures are in target/peer.");
    }

    private static void compare(String name) {
        LoadedScene loaded = Stage.load(name);
        List<Camera> views = Stage.views(loaded.scene(), VIEWS);
        try (Lane peer = new Lane(gl -> new JmeEntrant(Path.of(Stage.fileOf(name)), loaded, SIZE));
                Lane ours = new Lane(gl -> wattframe(new Viewport(gl, new MeshBackend(), loaded.scene(), SIZE)))) {
            double[][] peerMillis = new double[VIEWS][ROUNDS];
            double[][] ourMillis = new double[VIEWS][ROUNDS];
            for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                for (int turn = 0; turn < VIEWS; turn++) {
                    // Shifted each round, or the frames on which we sample coverage would fall on the same views.
                    int view = Math.floorMod(turn + round, VIEWS);
                    peerMillis[view][Math.max(0, round)] = peer.millisToDraw(views.get(view));
                    ourMillis[view][Math.max(0, round)] = ours.millisToDraw(views.get(view));
                }
            }
            peer.savePicture(views.get(0), Stage.ROOT.resolve("target/peer/" + name + "-jmonkeyengine.png"));
            ours.savePicture(views.get(0), Stage.ROOT.resolve("target/peer/" + name + "-wattframe.png"));
            double peerMean = Statistics.mean(Arrays.stream(peerMillis).flatMapToDouble(Arrays::stream));
            double ourMean = Statistics.mean(Arrays.stream(ourMillis).flatMapToDouble(Arrays::stream));
            Stage.print("%-20s %13.1f %9.1f %6.2f", name, peerMean, ourMean, ourMean / peerMean);
        }
    }

    private static Entrant wattframe(Viewport renderer) {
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
    }
}
