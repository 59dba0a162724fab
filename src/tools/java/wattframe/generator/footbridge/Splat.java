package wattframe.generator.footbridge;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.image.Srgb;
import wattframe.scene.splat.HarmonicBasis;
import wattframe.scene.splat.Splats;
import wattframe.scene.trace.Directions;

/**
 * A Gaussian with its colour in display values, as a base and the coefficients of spherical harmonics. It has Y down,
 * as splat files do.
 */
record Splat(Gaussian shape, Vector3fc colour, List<Vector3f> harmonics) {
    static final int BANDS = 2;

    private static final List<Vector3f> GAZES = Directions.sphere(48).toList();
    private static final List<float[]> BASIS =
            GAZES.stream().map(HarmonicBasis::at).toList();
    /** The tone map is linear up to here. */
    private static final float SHOULDER = 0.76f;

    /** Takes both with Y up, and projects the radiance, as it is displayed, onto the harmonics. */
    static Splat of(Gaussian shape, Function<Vector3fc, Vector3f> radiance) {
        List<Vector3f> seen = GAZES.stream()
                .map(gaze -> displayed(radiance.apply(gaze.mul(1, -1, -1, new Vector3f()))))
                .toList();
        Vector3f mean = new Vector3f();
        seen.forEach(colour -> mean.fma(1f / seen.size(), colour));
        List<Vector3f> harmonics =
                Stream.generate(Vector3f::new).limit(Splats.coefficients(BANDS)).toList();
        float solidAngle = (float) (4 * Math.PI / seen.size());
        for (int i = 0; i < seen.size(); i++) {
            Vector3f difference = seen.get(i).sub(mean);
            for (int k = 0; k < harmonics.size(); k++) {
                harmonics.get(k).fma(solidAngle * BASIS.get(i)[k], difference);
            }
        }
        return new Splat(shape.upsideDown(), mean, harmonics);
    }

    // This follows Khronos PBR Neutral, as the valley does, without its loss of saturation in highlights.
    private static Vector3f displayed(Vector3fc radiance) {
        float least = radiance.get(radiance.minComponent());
        Vector3f colour =
                new Vector3f(radiance).sub(new Vector3f(least < 0.08f ? least - 6.25f * least * least : 0.04f));
        float peak = colour.get(colour.maxComponent());
        if (peak > SHOULDER) {
            float room = 1 - SHOULDER;
            colour.mul((1 - room * room / (peak + room - SHOULDER)) / peak);
        }
        return colour.set(Srgb.encode(colour.x), Srgb.encode(colour.y), Srgb.encode(colour.z));
    }
}
