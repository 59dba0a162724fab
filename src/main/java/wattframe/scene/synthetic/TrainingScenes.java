package wattframe.scene.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Environment;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Noise;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;
import wattframe.scene.Sky;
import wattframe.scene.Sun;
import wattframe.scene.ToneMap;

/** Makes training scenes: rooms and open ground, from a handful of objects to hundreds of thousands of triangles. */
public final class TrainingScenes {
    /** Each scene's path has this many keys, one second apart, and each key is an unrelated view. */
    static final int VIEWS = 3;

    private static final int SKY_WIDTH = 256;
    private static final int PROBES_EACH_WAY = 28;

    private final TrainingTextures textures = new TrainingTextures();

    /** Returns the seed of one scene in a numbered series. */
    public static long seedOf(long series, int index) {
        return series * 1_000_000 + index;
    }

    /** The same seed gives the same scene. */
    public Scene scene(long seed) {
        SceneRandom random = new SceneRandom(seed);
        TrainingLayout layout = new TrainingLayout(random, new TrainingMaterials(random, textures));
        List<CameraPath.Key> keys = IntStream.range(0, VIEWS)
                .mapToObj(i -> new CameraPath.Key(i, view(random, layout)))
                .toList();
        Scene plain = new Scene(
                "dummy " + seed,
                layout.instances,
                lighting(random, layout),
                keys.get(0).camera(),
                new CameraPath(keys));
        return TrainingExtras.addedTo(plain, random);
    }

    private static Camera view(SceneRandom random, TrainingLayout layout) {
        Vector3f eye = layout.point(0.12, 0.6);
        // Keep out of objects, whose insides make an empty picture; a few tries are enough.
        for (int i = 0; i < 20 && isInsideSomething(eye, layout); i++) {
            eye = layout.point(0.12, 0.8);
        }
        if (!layout.indoors && random.chance(0.3)) {
            eye = random.direction(0.2, 0.6).mul(layout.halfDepth * random.between(1.2, 2.5));
        }
        Vector3f target = layout.point(0, 0.5).mul(0.6f, 1, 0.6f);
        return new Camera(new Vector3d(eye), new Vector3d(target), random.between(40, 75));
    }

    private static boolean isInsideSomething(Vector3fc eye, TrainingLayout layout) {
        return layout.instances.stream()
                .anyMatch(instance -> instance.bounds().distanceTo(eye) < 0.03 * layout.halfWidth);
    }

    private static Lighting lighting(SceneRandom random, TrainingLayout layout) {
        Vector3f towardSun = random.direction(0.25, 0.95);
        Sun sun = random.chance(0.88) ? new Sun(towardSun, random.colour(1.5, 6)) : null;
        List<Light> lights = new ArrayList<>();
        int count = random.chance(0.5) ? 0 : (int) random.spread(1, 32);
        for (int i = 0; i < count; i++) {
            float range = layout.halfWidth * random.spread(0.6, 3) / (float) Math.pow(count, 0.25);
            Vector3f intensity = random.colour(0.03, 0.2).mul(range * range);
            Vector3f position = layout.point(0.3, 0.9);
            lights.add(
                    random.chance(0.5)
                            ? Light.point(position, intensity, range)
                            : Light.spot(
                                    position,
                                    random.direction(-1, -0.3),
                                    intensity,
                                    range,
                                    20,
                                    random.between(25, 70)));
        }
        Vector3f probe = layout.indoors && random.chance(0.7)
                ? new Vector3f(view(random, layout).eye())
                : null;
        Environment.Background background = !layout.indoors && random.chance(0.3)
                ? Environment.Background.BACKDROP
                : Environment.Background.PANORAMA;
        Environment environment = new Environment(
                Sky.generate(towardSun, SKY_WIDTH),
                random.between(0.7, 1.8),
                background,
                probe,
                probe == null ? null : probes(layout));
        return new Lighting(sun, environment, lights, 1, random.chance(0.7) ? ToneMap.NEUTRAL : ToneMap.ACES);
    }

    /** Returns noise, which costs what a room's baked light does. */
    private static ProbeGrid probes(TrainingLayout layout) {
        int edge = PROBES_EACH_WAY;
        float[] probes = new float[ProbeGrid.FLOATS * edge * edge * edge];
        for (int i = 0; i < probes.length; i++) {
            int cell = i / ProbeGrid.FLOATS;
            int y = cell / edge % edge;
            int z = cell / edge / edge;
            double noise = new Noise(i % ProbeGrid.FLOATS / 3).at(0.2 * (cell % edge + y), 0.2 * (z + y), edge);
            probes[i] = (float) (0.2 + 0.7 * noise);
        }
        Vector3f corner = new Vector3f(-layout.halfDepth, 0, -layout.halfDepth);
        return new ProbeGrid(corner, 2 * layout.halfDepth / edge, edge, edge, edge, probes);
    }
}
