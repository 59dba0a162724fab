package wattframe.asset.lighting;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.scene.trace.Hit;

/**
 * Adapts a building's ambient light to its first view, as an eye does on going indoors: in level, in contrast and in
 * colour. The windows, the sun and the lamps keep their brightness.
 */
final class AmbientLevel {
    /** These bound what a white surface shows in its strongest channel, at the median of the first view. */
    static final float DIMMEST = 0.55f;

    private static final float BRIGHTEST = 0.65f;

    /** More would only magnify noise, so even light makes up the rest. */
    private static final float MOST_GAIN = 12;

    /** Light approaches this many times the median's and never reaches it, so that a bright room does not burn out. */
    private static final float HEADROOM = 2.2f;

    /** The eye discounts this share of the light's colour cast. */
    private static final float COLOUR_ADAPTATION = 0.35f;

    private AmbientLevel() {}

    /**
     * Returns the light to draw.
     *
     * @param fill white light of unit radiance, dimmed in corners
     * @param intensity the environment's, which scales the bounds so that a user can still dim a room
     */
    static ProbeField adapted(ProbeField light, ProbeField fill, List<Hit> firstView, float intensity) {
        ProbeField balanced = light.tinted(balance(light, firstView));
        float level = median(balanced, firstView);
        float target = Math.max(DIMMEST * intensity, Math.min(BRIGHTEST * Math.max(1, intensity), level));
        float gain = level * MOST_GAIN > target ? target / level : MOST_GAIN;
        ProbeField result = ProbeField.dark(light.layout());
        for (int probe = 0; probe < light.layout().count(); probe++) {
            float own = gain * peak(balanced.colourOf(probe));
            float above = Math.max(0, own - target);
            float kept = above > 0 ? (target + above / (1 + above / ((HEADROOM - 1) * target))) / own : 1;
            result.addScaled(probe, balanced, probe, gain * kept);
            result.addScaled(probe, fill, probe, Math.max(0, target - gain * level));
        }
        return result;
    }

    /** Returns a factor for each channel, by the grey world assumption (Buchsbaum 1980). */
    private static Vector3f balance(ProbeField light, List<Hit> view) {
        Vector3f sum = new Vector3f(Float.MIN_NORMAL);
        view.forEach(hit -> sum.add(light.onSurface(hit)));
        float grey = ProbeField.luminance(sum);
        Vector3f factors = new Vector3f();
        for (int i = 0; i < 3; i++) {
            // A lamp of one pure colour is meant, and the missing channels cannot be raised anyway.
            factors.setComponent(i, (float) Math.pow(grey / Math.max(0.1f * grey, sum.get(i)), COLOUR_ADAPTATION));
        }
        return factors;
    }

    private static float median(ProbeField light, List<Hit> view) {
        return (float) view.stream()
                .mapToDouble(hit -> peak(light.onSurface(hit)))
                .sorted()
                .skip(view.size() / 2)
                .findFirst()
                .orElse(DIMMEST);
    }

    private static float peak(Vector3fc colour) {
        return colour.get(colour.maxComponent());
    }
}
