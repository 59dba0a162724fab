package wattframe.asset;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Camera;
import wattframe.scene.Environment;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.OcclusionVolume;
import wattframe.scene.Sky;
import wattframe.scene.Sun;

/** Lights a scene from its scene file first, then its model, then the defaults. */
final class SceneLighting {
    private static final int SKY_WIDTH = 768;
    private static final double SUN_ELEVATION = Math.toRadians(48);
    // Off to one side, because light from straight behind the camera hides every shadow and flattens every shape.
    private static final double SUN_OFF_AXIS = Math.toRadians(-50);

    private SceneLighting() {}

    static Lighting of(SceneFile file, Model model, Placement placement, Camera start, Interior interior) {
        // A room is lit from within unless the user has said how: by a probe, or by a panorama.
        boolean leftToUs =
                file.environment().probe() == null && file.environment().file() == null;
        Optional<Vector3fc> roomProbe = leftToUs ? interior.probeFor(start) : Optional.empty();
        Vector3fc towardSun =
                roomProbe.flatMap(indoors -> interior.sunFor(start)).orElse(overShoulderOf(start));
        Sun sun = sun(file, model, placement, towardSun);
        Environment environment = environment(
                file.environment(),
                placement,
                sun == null ? towardSun : sun.towardSun(),
                roomProbe.orElse(null),
                roomProbe.flatMap(indoors -> interior.occlusion()).orElse(null));
        List<Light> lights = Stream.concat(model.lamps().stream(), file.lamps().stream())
                .filter(lamp -> lamp.range() > 0)
                .map(placement::light)
                .toList();
        return new Lighting(sun, environment, lights, file.exposure(), file.toneMap());
    }

    private static @Nullable Sun sun(SceneFile file, Model model, Placement placement, Vector3fc usualDirection) {
        if (file.sunless()) {
            return null;
        }
        if (file.sun() != null) {
            return sun(file.sun(), placement, usualDirection);
        }
        if (model.sun() != null) {
            return placement.sun(model.sun());
        }
        // A panorama brings its own sun, and a second one would contradict it.
        boolean alreadyLit = model.hasLights() || file.environment().file() != null;
        return alreadyLit ? null : sun(SceneFile.SunEntry.DEFAULT, placement, usualDirection);
    }

    private static Sun sun(SceneFile.SunEntry entry, Placement placement, Vector3fc usualDirection) {
        return new Sun(
                entry.toward() == null ? usualDirection : placement.direction(entry.toward()),
                entry.colour().mul(entry.intensity(), new Vector3f()),
                (float) (entry.shadowDistance() * placement.scale()));
    }

    private static Environment environment(
            SceneFile.EnvironmentEntry entry,
            Placement placement,
            Vector3fc towardSun,
            @Nullable Vector3fc roomProbe,
            @Nullable OcclusionVolume occlusion) {
        return new Environment(
                entry.file() == null ? Sky.generate(towardSun, SKY_WIDTH) : PanoramaFile.read(entry.file()),
                entry.intensity(),
                entry.visible(),
                entry.probe() == null ? roomProbe : placement.position(entry.probe()),
                roomProbe != null,
                occlusion);
    }

    private static Vector3f overShoulderOf(Camera camera) {
        Vector3d forward = camera.forward();
        double behind = Math.atan2(-forward.x, -forward.z);
        return new Vector3f(
                new Vector3d(0, Math.sin(SUN_ELEVATION), Math.cos(SUN_ELEVATION)).rotateY(behind + SUN_OFF_AXIS));
    }
}
