package wattframe.testing;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.scene.Sun;
import wattframe.scene.ToneMap;
import wattframe.scene.animation.Pose;
import wattframe.scene.shape.Shapes;
import wattframe.task.Progress;

/** Small scenes whose pictures are known. */
public final class Scenes {
    /** Sees exactly the square from -1 to 1 in the plane z = 0, on a square picture. */
    public static final Camera FACING =
            new Camera(new Vector3d(0, 0, 5), new Vector3d(), Math.toDegrees(2 * Math.atan(0.2)));

    public static final Material WHITE = Material.named("white").build();

    /** Lets three quarters of the light behind it through. */
    public static final Material SMOKE = Material.named("smoke")
            .colour(0, 0, 0)
            .opacity(0.25f)
            .alpha(Material.Alpha.BLEND)
            .unlit(true)
            .build();

    private Scenes() {}

    public static Scene hall() {
        return shipped("hall");
    }

    public static Scene shipped(String name) {
        return new SceneLoader(Machine.root().resolve("scenes"), Progress.SILENT)
                .load(name, SceneOptions.NONE)
                .scene();
    }

    public static Scene of(Lighting lighting, Instance... instances) {
        return new Scene("test", List.of(instances), lighting, FACING, CameraPath.still(FACING));
    }

    /** Returns a scene in which nothing moves, posed on the CPU as the given one is at a time. */
    public static Scene frozenAt(Scene scene, double time) {
        Pose pose = new Pose(scene.animation());
        pose.moveTo(time);
        List<Instance> instances =
                scene.instances().stream().map(each -> each.posed(pose)).toList();
        return new Scene(scene.name(), instances, scene.lighting(), scene.camera(), scene.path());
    }

    public static Instance square(Material material, float edge, float x, float z) {
        return new Instance(Shapes.quad(edge, edge), material, new Matrix4f().translation(x, 0, z));
    }

    public static Lighting furnace(float radiance) {
        return new Lighting(null, Environment.of(HdrImage.uniform(radiance)), List.of(), 1, ToneMap.LINEAR);
    }

    public static Lighting sunOnly(Vector3fc toward, double irradiance) {
        return new Lighting(
                new Sun(toward, new Vector3f((float) irradiance)),
                Environment.of(HdrImage.uniform(0)),
                List.of(),
                1,
                ToneMap.LINEAR);
    }

    public static Image pixels(int width, int height, int... rgba) {
        byte[] bytes = new byte[rgba.length];
        for (int i = 0; i < rgba.length; i++) {
            bytes[i] = (byte) rgba[i];
        }
        return new Image(width, height, bytes);
    }
}
