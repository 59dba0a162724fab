package wattframe.asset;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.CameraPath;
import wattframe.scene.ToneMap;

/** Reads the JSON scene file that {@code docs/scenes.md} describes. */
final class SceneFileReader {
    private static final Vector3fc WHITE = new Vector3f(1);
    private static final double DEFAULT_LAMP_INTENSITY = 5;
    private static final double DEFAULT_OUTER_DEGREES = 45;

    private enum LampType {
        POINT,
        SPOT
    }

    private SceneFileReader() {}

    static SceneFile read(Path file) {
        JsonValue root = JsonReader.read(file);
        root.checkFormat(1);
        root.allowKeys(
                "format",
                "model",
                "scale",
                "up",
                "exposure",
                "tone_map",
                "sun",
                "environment",
                "lights",
                "camera",
                "paths",
                "animation");
        SceneFile defaults = SceneFile.of(root.get("model").existingFile());
        Optional<JsonValue> sun = root.find("sun");
        return new SceneFile(
                defaults.model(),
                root.find("scale").map(JsonValue::positive).orElse(defaults.scale()),
                root.find("up").map(up -> up.choice(UpAxis.class)).orElse(null),
                root.find("exposure")
                        .map(exposure -> (float) exposure.positive())
                        .orElse(null),
                0,
                root.find("tone_map").map(curve -> curve.choice(ToneMap.class)).orElse(defaults.toneMap()),
                sun.filter(entry -> !entry.isFalse()).map(SceneFileReader::sun).orElse(null),
                sun.filter(JsonValue::isFalse).isPresent(),
                root.find("environment").map(SceneFileReader::environment).orElse(defaults.environment()),
                root.find("lights").map(SceneFileReader::lamps).orElse(defaults.lamps()),
                root.find("camera").map(CameraPathFile::camera).orElse(null),
                root.find("paths").map(SceneFileReader::paths).orElse(defaults.paths()),
                root.find("animation").orElse(null));
    }

    private static SceneFile.SunEntry sun(JsonValue sun) {
        if (!sun.isObject()) {
            throw sun.expected("an object or false");
        }
        sun.allowKeys("toward", "colour", "color", "intensity", "shadow_distance");
        SceneFile.SunEntry defaults = SceneFile.SunEntry.DEFAULT;
        return new SceneFile.SunEntry(
                sun.find("toward").map(JsonValue::direction).orElse(null),
                colour(sun, defaults.colour()),
                sun.find("intensity").map(value -> (float) value.notNegative()).orElse(defaults.intensity()),
                sun.find("shadow_distance")
                        .map(value -> (float) value.positive())
                        .orElse(defaults.shadowDistance()));
    }

    private static SceneFile.EnvironmentEntry environment(JsonValue environment) {
        environment.allowKeys("file", "intensity", "visible", "probe");
        SceneFile.EnvironmentEntry defaults = SceneFile.EnvironmentEntry.DEFAULT;
        return new SceneFile.EnvironmentEntry(
                environment.find("file").map(JsonValue::existingFile).orElse(null),
                environment
                        .find("intensity")
                        .map(value -> (float) value.notNegative())
                        .orElse(defaults.intensity()),
                environment.find("visible").map(JsonValue::flag).orElse(defaults.visible()),
                environment.find("probe").map(JsonValue::vector).orElse(null));
    }

    private static List<Lamp> lamps(JsonValue lights) {
        return lights.items().stream().map(SceneFileReader::lamp).toList();
    }

    private static Lamp lamp(JsonValue light) {
        light.allowKeys(
                "type",
                "position",
                "direction",
                "colour",
                "color",
                "intensity",
                "range",
                "inner_angle",
                "outer_angle",
                "shadows");
        LampType type =
                light.find("type").map(value -> value.choice(LampType.class)).orElse(LampType.POINT);
        double strength = light.find("intensity").map(JsonValue::positive).orElse(DEFAULT_LAMP_INTENSITY);
        Vector3f intensity = colour(light, WHITE).mul((float) strength, new Vector3f());
        return new Lamp(
                light.get("position").vector(),
                intensity,
                light.find("range").map(JsonValue::positive).orElse(Lamp.UNSTATED_RANGE),
                type == LampType.SPOT ? cone(light) : null,
                light.find("shadows").map(JsonValue::flag).orElse(true));
    }

    private static Lamp.Cone cone(JsonValue spot) {
        double outer = spot.find("outer_angle")
                .map(angle -> angle.number(degrees -> degrees > 0 && degrees <= 90, "above 0 and at most 90"))
                .orElse(DEFAULT_OUTER_DEGREES);
        double inner = spot.find("inner_angle")
                .map(angle -> angle.number(degrees -> degrees >= 0 && degrees < outer, "from 0 to below outer_angle"))
                .orElse(0.0);
        return new Lamp.Cone(spot.get("direction").direction(), inner, outer);
    }

    private static Vector3fc colour(JsonValue owner, Vector3fc fallback) {
        if (owner.find("colour").isPresent() && owner.find("color").isPresent()) {
            throw owner.get("color").mistake("repeats \"colour\"");
        }
        return owner.find("colour")
                .or(() -> owner.find("color"))
                .map(JsonValue::colour)
                .orElse(fallback);
    }

    private static Map<String, CameraPath> paths(JsonValue entries) {
        Map<String, CameraPath> paths = new LinkedHashMap<>();
        entries.members()
                .forEach((name, entry) -> paths.put(
                        name,
                        entry.isObject() ? CameraPathFile.path(entry) : CameraPathFile.read(entry.existingFile())));
        return paths;
    }
}
