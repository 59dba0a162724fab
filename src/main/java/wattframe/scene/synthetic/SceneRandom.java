package wattframe.scene.synthetic;

import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/** The random draws that training scenes are made from. */
final class SceneRandom {
    private final SplittableRandom random;

    SceneRandom(long seed) {
        random = new SplittableRandom(seed);
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    float between(double low, double high) {
        return (float) (low + (high - low) * random.nextDouble());
    }

    /** Every order of magnitude is as likely as every other. */
    float spread(double low, double high) {
        return (float) Math.exp(between(Math.log(low), Math.log(high)));
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    Vector3f colour(double low, double high) {
        float value = between(low, high);
        float saturation = between(0, 1) * between(0, 1);
        return new Vector3f(1 - between(0, saturation), 1 - between(0, saturation), 1 - between(0, saturation))
                .mul(value);
    }

    Vector3f direction(double lowestUp, double highestUp) {
        float up = between(lowestUp, highestUp);
        float azimuth = between(0, 2 * Math.PI);
        float ring = (float) Math.sqrt(1 - up * up);
        return new Vector3f(ring * (float) Math.cos(azimuth), up, ring * (float) Math.sin(azimuth));
    }
}
