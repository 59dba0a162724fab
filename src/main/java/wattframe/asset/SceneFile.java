package wattframe.asset;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.ToneMap;
import wattframe.task.BadInputException;

/**
 * What a scene file says, in the model's own coordinates.
 *
 * @param up null if the file leaves it to the model's format
 * @param exposure null if the file leaves it to us
 * @param sun null if the file does not describe one
 * @param sunless whether the file turns the sun off
 * @param animation the choice of one, which only the model can check
 */
record SceneFile(
        Path model,
        double scale,
        @Nullable UpAxis up,
        @Nullable Float exposure,
        double exposureStops,
        ToneMap toneMap,
        @Nullable SunEntry sun,
        boolean sunless,
        EnvironmentEntry environment,
        List<Lamp> lamps,
        @Nullable Camera camera,
        Map<String, CameraPath> paths,
        @Nullable JsonValue animation) {

    /** The sun; with no direction it stands behind the start camera. */
    record SunEntry(@Nullable Vector3dc toward, Vector3fc colour, float intensity, float shadowDistance) {
        static final SunEntry DEFAULT = new SunEntry(null, new Vector3f(1, 0.95f, 0.87f), 3, Float.POSITIVE_INFINITY);
    }

    /** The environment; with no file it is the generated sky. */
    record EnvironmentEntry(
            @Nullable Path file,
            float intensity,
            boolean visible,
            @Nullable Vector3dc probe) {
        static final EnvironmentEntry DEFAULT = new EnvironmentEntry(null, 1, true, null);

        EnvironmentEntry withFile(Path other) {
            return new EnvironmentEntry(other, intensity, visible, probe);
        }
    }

    /** Returns the scene file that names a model and says nothing else. */
    static SceneFile of(Path model) {
        return new SceneFile(
                model,
                1,
                null,
                null,
                0,
                ToneMap.NEUTRAL,
                null,
                false,
                EnvironmentEntry.DEFAULT,
                List.of(),
                null,
                Map.of(),
                null);
    }

    SceneFile with(SceneOptions options) {
        Path panorama = options.environment();
        return new SceneFile(
                model,
                Objects.requireNonNullElse(options.scale(), scale),
                options.up() == null ? up : options.up(),
                exposure,
                options.exposureStops(),
                Objects.requireNonNullElse(options.toneMap(), toneMap),
                sun,
                sunless,
                panorama == null ? environment : environment.withFile(panorama),
                lamps,
                camera,
                paths,
                animation);
    }

    Map<String, CameraPath> pathsIn(Matrix4dc modelToWorld) {
        Map<String, CameraPath> placed = new LinkedHashMap<>();
        paths.forEach((name, path) -> placed.put(name, path.transformed(modelToWorld)));
        return placed;
    }

    /** Refuses a size in the world that floats cannot hold. */
    void checkSize(float size) {
        if (!(size > 0 && Float.isFinite(size))) {
            throw new BadInputException("cannot load " + model + ": at a scale of " + scale + " its size is " + size);
        }
    }

    /** Returns the file's camera, or else the start of its first path. */
    Optional<Camera> startCamera() {
        return Optional.ofNullable(camera)
                .or(() -> paths.values().stream().findFirst().map(path -> path.at(0)));
    }
}
