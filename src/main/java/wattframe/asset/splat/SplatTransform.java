package wattframe.asset.splat;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.scene.splat.HarmonicBasis;
import wattframe.scene.splat.Splats;
import wattframe.scene.trace.Directions;

/** Applies a linear map, which may stretch or mirror, to the shapes and the harmonics of splats. */
final class SplatTransform {
    private static final List<Vector3f> SPHERE = Directions.sphere(512).toList();
    private static final int COEFFICIENTS = Splats.coefficients(Splats.MOST_BANDS);
    /** An axis of no length has no direction, so it is given this share of the splat's size. */
    private static final double THINNEST = 1e-7;

    private final Matrix3dc map;

    SplatTransform(Matrix3dc map) {
        this.map = map;
    }

    void apply(SplatBuilder splats, int from, int to) {
        for (int i = from; i < to; i++) {
            reshape(splats.scales, splats.rotations, i);
        }
        if (splats.coefficients > 0) {
            float[][] weights = harmonicWeights();
            for (int i = from; i < to; i++) {
                turnHarmonics(splats, i, weights);
            }
        }
    }

    private void reshape(float[] scales, float[] rotations, int splat) {
        Quaterniond rotation = new Quaterniond(
                rotations[4 * splat], rotations[4 * splat + 1], rotations[4 * splat + 2], rotations[4 * splat + 3]);
        Vector3d size = new Vector3d(scales[3 * splat], scales[3 * splat + 1], scales[3 * splat + 2]).absolute();
        size.max(new Vector3d(THINNEST * size.length() + Float.MIN_NORMAL));
        Matrix3d shape = new Matrix3d(map)
                .rotate(rotation.lengthSquared() == 0 ? rotation.identity() : rotation.normalize())
                .scale(size);
        PrincipalAxes axes = PrincipalAxes.of(shape);
        for (int axis = 0; axis < 3; axis++) {
            scales[3 * splat + axis] = (float) axes.lengths().get(axis);
        }
        rotation.set(axes.rotation());
        rotations[4 * splat] = (float) rotation.x;
        rotations[4 * splat + 1] = (float) rotation.y;
        rotations[4 * splat + 2] = (float) rotation.z;
        rotations[4 * splat + 3] = (float) rotation.w;
    }

    /** Projects each basis function, as it is seen after the map, onto the basis. */
    private float[][] harmonicWeights() {
        Matrix3d inverse = map.invert(new Matrix3d());
        float[][] weights = new float[COEFFICIENTS][COEFFICIENTS];
        float solidAngle = (float) (4 * Math.PI / SPHERE.size());
        for (Vector3f direction : SPHERE) {
            float[] after = HarmonicBasis.at(direction);
            float[] before = HarmonicBasis.at(
                    new Vector3f(inverse.transform(new Vector3d(direction)).normalize()));
            for (int row = 0; row < COEFFICIENTS; row++) {
                for (int column = 0; column < COEFFICIENTS; column++) {
                    weights[row][column] += solidAngle * after[row] * before[column];
                }
            }
        }
        return weights;
    }

    private static void turnHarmonics(SplatBuilder splats, int splat, float[][] weights) {
        float[] before = new float[splats.coefficients];
        for (int channel = 0; channel < 3; channel++) {
            for (int k = 0; k < before.length; k++) {
                before[k] = splats.harmonicAt(splat, k, channel);
            }
            for (int row = 0; row < before.length; row++) {
                float sum = 0;
                for (int k = 0; k < before.length; k++) {
                    sum += weights[row][k] * before[k];
                }
                splats.harmonic(splat, row, channel, sum);
            }
        }
    }
}
