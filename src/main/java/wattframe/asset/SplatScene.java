package wattframe.asset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.asset.splat.SplatModel;
import wattframe.asset.view.SplatExtent;
import wattframe.asset.view.SplatView;
import wattframe.image.HdrImage;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;

/** Places splats in the world, and fills in what their scene file does not say. */
final class SplatScene {
    private SplatScene() {}

    static LoadedScene assemble(String name, SceneFile file, SplatModel model) {
        // Splats have no clips, so this refuses a scene file that names one.
        ClipChoice.channels(List.of(), file.animation());
        SplatExtent extent = SplatExtent.of(model.splats());
        Bounds stored = extent.bounds();
        Matrix4dc modelToWorld = Placement.of(
                        new Vector3d(stored.centre()).add(model.origin()),
                        stored.diagonal(),
                        file.scale(),
                        Objects.requireNonNullElse(file.up(), model.up()))
                .modelToWorld();
        Matrix4dc toWorld = modelToWorld.translate(model.origin(), new Matrix4d());
        Vector3d min = new Vector3d(stored.min());
        Vector3d max = new Vector3d(stored.max());
        toWorld.transformAab(min, max, min, max);
        Bounds bounds = new Bounds(new Vector3f(min), new Vector3f(max));
        file.checkSize(bounds.diagonal());

        Map<String, CameraPath> paths = file.pathsIn(modelToWorld);
        Optional<Camera> given = file.startCamera().map(camera -> camera.transformed(modelToWorld));
        CameraPath path = paths.values().stream()
                .findFirst()
                .or(() -> given.map(camera -> SplatView.pathFrom(camera, bounds)))
                .orElseGet(() -> SplatView.defaultPath(extent, toWorld));

        List<Warning> warnings = new ArrayList<>(model.warnings());
        if (file.sun() != null || !file.lamps().isEmpty()) {
            warnings.add(Warning.lightsOnSplats());
        }
        if (file.up() == null && looksSurveyed(model, stored)) {
            warnings.add(Warning.liesOnItsSide());
        }
        SplatCloud cloud = new SplatCloud(model.splats(), toWorld, bounds, null);
        Scene scene = new Scene(name, cloud, lighting(file), given.orElseGet(() -> path.at(0)), path);
        return new LoadedScene(scene, modelToWorld, warnings, paths, List.of(), model.pointCloud());
    }

    /** Map coordinates are large in X and Y, and have the height in Z. */
    private static boolean looksSurveyed(SplatModel model, Bounds stored) {
        return model.origin().lengthSquared() > 0
                && model.origin().minComponent() == 2
                && stored.max().sub(stored.min(), new Vector3f()).minComponent() == 2;
    }

    private static Lighting lighting(SceneFile file) {
        SceneFile.EnvironmentEntry entry = file.environment();
        Path panorama = entry.file();
        Environment environment = new Environment(
                panorama == null ? HdrImage.uniform(0) : PanoramaFile.read(panorama),
                entry.intensity(),
                panorama != null && entry.visible(),
                null);
        return new Lighting(
                null,
                environment,
                List.of(),
                Objects.requireNonNullElse(file.exposure(), 1f),
                file.toneMap(),
                file.exposureStops());
    }
}
