package wattframe.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.task.Progress;

/** The third-party scenes of splats, and the cameras of their reference pictures. */
final class SplatStage {
    static final Path FOLDER = Stage.SHARED.resolve("assets/splats");

    static final List<String> TEST = List.of("plant", "playbot-125k");
    static final List<String> ALL =
            Stream.concat(Stream.of("footbridge", "tarot"), TEST.stream()).toList();

    private SplatStage() {}

    /** Its splats are not ranked. */
    static Scene load(String file) {
        return new SceneLoader(Stage.ROOT.resolve("scenes"), Progress.SILENT)
                .loadWithoutBaking(FOLDER.resolve(file).toString(), SceneOptions.NONE)
                .scene();
    }

    static Camera referenceCamera(String file) {
        Camera published =
                switch (file.replaceFirst("[.-].*", "")) {
                    case "plant" -> new Camera(new Vector3d(0.5, 0.45, 1.5), new Vector3d(), 40);
                    case "tarot" -> new Camera(new Vector3d(0.9, 0.4, 1.45), new Vector3d(0, -0.03, 0), 40);
                    default -> new Camera(new Vector3d(-0.9, 1, -2), new Vector3d(0, 0.45, 0), 40);
                };
        // The references stood y-down files up by a half turn about z, and we do it about x.
        return file.endsWith(".glb") ? published : published.transformed(new Matrix4d().scale(-1, 1, -1));
    }
}
