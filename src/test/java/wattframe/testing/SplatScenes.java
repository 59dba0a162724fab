package wattframe.testing;

import java.util.SplittableRandom;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import wattframe.scene.Bounds;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.Splats;

/** Small scenes of splats, in a box from -1 to 1. */
public final class SplatScenes {
    public static final Camera FRONT = new Camera(new Vector3d(0, 0, 3), new Vector3d(), 45);

    private SplatScenes() {}

    /** Each splat is x, y, z, three scales, and then red, green, blue and opacity. */
    public static Scene of(float[]... each) {
        Splats splats = Splats.allocate(each.length, 0, false);
        for (int i = 0; i < each.length; i++) {
            System.arraycopy(each[i], 0, splats.positions(), 3 * i, 3);
            System.arraycopy(each[i], 3, splats.scales(), 3 * i, 3);
            System.arraycopy(each[i], 6, splats.colours(), 4 * i, 4);
            splats.rotations()[4 * i + 3] = 1;
        }
        return of(splats);
    }

    /** Every attribute is random, and the colours of neighbours are alike. */
    public static Splats random(int count, int bands, boolean antialiased, float size) {
        SplittableRandom random = new SplittableRandom(count);
        Splats splats = Splats.allocate(count, bands, antialiased);
        for (int i = 0; i < count; i++) {
            Vector4f turn = new Vector4f(
                            (float) random.nextGaussian(),
                            (float) random.nextGaussian(),
                            (float) random.nextGaussian(),
                            (float) random.nextGaussian())
                    .normalize();
            for (int axis = 0; axis < 4; axis++) {
                splats.rotations()[4 * i + axis] = turn.get(axis);
            }
            for (int axis = 0; axis < 3; axis++) {
                splats.positions()[3 * i + axis] = random.nextFloat(-1, 1);
                splats.scales()[3 * i + axis] = size * (float) Math.exp(random.nextDouble(-1.5, 1));
                splats.colours()[4 * i + axis] =
                        0.5f + 0.35f * splats.positions()[3 * i + axis] + random.nextFloat(-0.1f, 0.1f);
            }
            splats.colours()[4 * i + 3] = random.nextFloat(0.02f, 1);
        }
        for (int i = 0; i < splats.harmonics().length; i++) {
            splats.harmonics()[i] = Splats.quantiseHarmonic(random.nextFloat(-0.2f, 0.2f));
        }
        return splats;
    }

    public static Scene of(Splats splats) {
        SplatCloud cloud = new SplatCloud(splats, new Matrix4d(), new Bounds(new Vector3f(-1), new Vector3f(1)), null);
        return new Scene("splats", cloud, Scene.empty().lighting(), FRONT, CameraPath.still(FRONT));
    }
}
