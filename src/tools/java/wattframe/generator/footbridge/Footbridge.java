package wattframe.generator.footbridge;

import static wattframe.generator.kit.SceneDescription.key;
import static wattframe.generator.kit.SceneDescription.xyz;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.generator.kit.SceneDescription;
import wattframe.generator.kit.SceneDescription.Flight;
import wattframe.generator.valley.Valley;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Noise;
import wattframe.scene.trace.Directions;

/**
 * The valley as a capture from its pool would hold it: finest around the bridge, with the sky as a far shell, and the
 * water as a dimmer mirror image below the ground.
 */
public final class Footbridge {
    public static final String NAME = "footbridge";

    private static final Flight TOUR = new Flight(List.of(
            key(0, xyz(-5.5, 1.6, 24), xyz(1.5, 3.2, -4), 50),
            key(5, xyz(-3.5, 1.3, 18), xyz(3, 3, -3), 54),
            key(10, xyz(4, 2.4, 18), xyz(-1.5, 2.8, -3), 54),
            key(15, xyz(3, 5.5, 24), xyz(0, 2.5, -4), 50),
            key(20, xyz(-5.5, 1.6, 24), xyz(1.5, 3.2, -4), 50)));

    /** What none of these sees is left out. The last is for a viewer who leaves the path. */
    private static final List<Vector3f> VIEWPOINTS = Stream.concat(
                    TOUR.keys().stream().skip(1).map(key -> new Vector3f(new Vector3d(key.eye()))),
                    Stream.of(new Vector3f(0, 12, 8)))
            .toList();

    private static final Vector3fc STANDPOINT = new Vector3f(-1, 2, 23);
    /** A cell spans this angle from the standpoint, in radians, toward the bridge. */
    private static final double CELL_ANGLE = 0.0132;

    private static final double LEAST_DISTANCE = 16;
    private static final double COARSER_BEHIND = 5;
    private static final double COARSER_MIRRORED = 2;
    private static final double FINER_STEEL = 0.46;

    private static final int SKY_SPLATS = 4_000;
    private static final float SKY_RADIUS = 2_000;
    private static final Vector3fc WATER_REFLECTANCE = new Vector3f(0.36f, 0.44f, 0.47f);
    private static final Vector3fc WATER_GLOW = new Vector3f(0.002f, 0.014f, 0.02f);

    /** The scene file. */
    public record Description(int format, String model, Map<String, Flight> paths) {}

    private Footbridge() {}

    public static Description description() {
        Flight tour = new Flight(TOUR.keys().stream()
                .map(key -> key(key.time(), inFileAxes(key.eye()), inFileAxes(key.target()), key.fov()))
                .toList());
        return new Description(SceneDescription.FORMAT, NAME + ".spz", Map.of("tour", tour));
    }

    private static double[] inFileAxes(double[] point) {
        return new double[] {point[0], -point[1], -point[2]};
    }

    public static byte[] spz() {
        List<Instance> land = Valley.model().instances().stream()
                .filter(instance -> !instance.material().name().equals("water"))
                .toList();
        BakedLight light = new BakedLight(land, Valley.description().sun());
        Stream<Splat> surfaces = PatchGrid.of(land, Footbridge::cellSize).parallelStream()
                .filter(patch -> isGround(patch) || VIEWPOINTS.stream().anyMatch(eye -> light.sees(eye, patch)))
                .map(patch -> Splat.of(patch.gaussian(), light.radiance(patch)));
        Stream<Splat> reflections =
                PatchGrid.of(land, (at, material) -> COARSER_MIRRORED * cellSize(at, material)).parallelStream()
                        .filter(patch ->
                                VIEWPOINTS.stream().anyMatch(eye -> light.sees(onWater(eye, patch.centre()), patch)))
                        .map(patch -> reflection(patch.gaussian(), light.radiance(patch)));
        return SpzWriter.write(
                Stream.concat(Stream.concat(surfaces, reflections), sky(light)).toList());
    }

    /** Hidden ground is kept, since the mirrored sky would show through any gap in it. */
    private static boolean isGround(Patch patch) {
        return patch.material.name().equals("turf");
    }

    private static double cellSize(Vector3fc position, Material material) {
        Vector3f away = position.sub(STANDPOINT, new Vector3f());
        double distance = away.length();
        double aside = Noise.smoothstep(0.8, 0.2, -away.z / distance);
        return CELL_ANGLE
                * Math.max(LEAST_DISTANCE, distance)
                * (1 + (COARSER_BEHIND - 1) * aside)
                * (material.metallic() > 0 ? FINER_STEEL : 1);
    }

    /** Returns where an eye sees a point's reflection. */
    private static Vector3f onWater(Vector3fc eye, Vector3fc point) {
        return eye.lerp(point, eye.y() / (eye.y() + point.y()), new Vector3f()).setComponent(1, 0.05f);
    }

    private static Splat reflection(Gaussian shape, Function<Vector3fc, Vector3f> radiance) {
        return Splat.of(
                shape.mirrored(),
                gaze -> radiance.apply(gaze.mul(1, -1, 1, new Vector3f()))
                        .mul(WATER_REFLECTANCE)
                        .add(WATER_GLOW));
    }

    private static Stream<Splat> sky(BakedLight light) {
        double deviation = 0.8 * SKY_RADIUS * Math.sqrt(4 * Math.PI / SKY_SPLATS);
        return Directions.sphere(SKY_SPLATS)
                .filter(direction -> direction.y > 0)
                .flatMap(direction -> {
                    Gaussian shape = Gaussian.disc(direction.mul(SKY_RADIUS, new Vector3f()), direction, deviation);
                    Function<Vector3fc, Vector3f> radiance = gaze -> light.sky(direction);
                    return Stream.of(Splat.of(shape, radiance), reflection(shape, radiance));
                });
    }
}
