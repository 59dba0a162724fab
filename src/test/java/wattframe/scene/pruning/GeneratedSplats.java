package wattframe.scene.pruning;

import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.Splats;

/** Small scenes of splats, whose bounds are always the box from -1 to 1. */
final class GeneratedSplats {
    static final Camera OUTSIDE = new Camera(new Vector3d(0, 0, 4), new Vector3d(), 40);

    private GeneratedSplats() {}

    /** Makes a splat round and unturned. The colour ends with the opacity. */
    static void set(Splats splats, int index, Vector3fc position, float scale, float... colour) {
        for (int axis = 0; axis < 3; axis++) {
            splats.positions()[3 * index + axis] = position.get(axis);
            splats.scales()[3 * index + axis] = scale;
        }
        turn(splats, index, new Quaternionf());
        System.arraycopy(colour, 0, splats.colours(), 4 * index, 4);
    }

    static void turn(Splats splats, int index, Quaternionf rotation) {
        float[] parts = {rotation.x, rotation.y, rotation.z, rotation.w};
        System.arraycopy(parts, 0, splats.rotations(), 4 * index, 4);
    }

    /** Returns a unit sphere of translucent splats in stripes, which a plain pruning darkens. */
    static Splats sphere(int count) {
        Splats splats = Splats.allocate(count, 0, false);
        fillSphere(splats, 0, count, 1, 0.3f);
        return splats;
    }

    static void fillSphere(Splats splats, int first, int count, float radius, float opacity) {
        Random random = new Random(first);
        for (int i = 0; i < count; i++) {
            float y = 1 - (2 * i + 1f) / count;
            Vector3f at = new Vector3f((float) Math.sqrt(1 - y * y), y, 0).rotateY(2.399963f * i);
            float stripe = 0.5f + 0.3f * (float) Math.sin(6 * y);
            float scale = radius * (2.2f + random.nextFloat()) / (float) Math.sqrt(count);
            set(splats, first + i, at.mul(radius), scale, stripe, 0.8f - stripe, 0.6f, opacity);
        }
    }

    static SplatCloud cloud(Splats splats) {
        return new SplatCloud(splats, new Matrix4d(), new Bounds(new Vector3f(-1), new Vector3f(1)), null);
    }

    static Scene scene(Splats splats) {
        return scene(splats, OUTSIDE);
    }

    static Scene scene(Splats splats, Camera camera) {
        return new Scene("splats", cloud(splats), Scene.empty().lighting(), camera, CameraPath.still(camera));
    }
}
