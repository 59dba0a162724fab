package wattframe.asset.lighting;

import wattframe.scene.trace.Hit;
import java.util.List;
/**
 * Brings a building's ambient light to a level at which its first view can be seen, as an eye adapts on going indoors.
 * The windows, the sun and the lamps keep their brightness. Light that is already at such a level is left as it is.
 */
final class AmbientLevel {
    /** These bound what a white surface shows, at the median of the first view. */
    static final float DIMMEST = 0.5f;

    private static final float BRIGHTEST = 0.7f;

    /** More would only magnify noise, so even light makes up the rest. */
    private static final float MOST_GAIN = 12;

    /** The gain falls to one at this luminance, so that what is already bright does not burn out. */
    private static final float UNCHANGED = 2;

    private AmbientLevel() {}

    /**
     * Returns the light to draw.
     *
     * @param fill white light of unit radiance, dimmed in corners
     * @param intensity the environment's, which scales the bounds so that a user can still dim a room
     */
    static ProbeField adjusted(ProbeField light, ProbeField fill, List<Hit> firstView, float intensity) {
        float level = median(light, firstView);
        float target = Math.max(DIMMEST * intensity, Math.min(BRIGHTEST * Math.max(1, intensity), level));
        float top = UNCHANGED * Math.max(1, intensity);
        // This undoes the fall of the gain at the median.
        float gain = level >= target ? target / Math.max(Float.MIN_NORMAL, level) : Math.min(MOST_GAIN, target * (top - level) / (level * (top - target)));
        ProbeField result = ProbeField.dark(light.layout());
        for (int probe = 0; probe < light.layout().count(); probe++) {
            float fall = 1 + Math.max(0, gain - 1) * Math.min(1, ProbeField.luminance(light.colourOf(probe)) / top);
            result.addScaled(probe, light, probe, gain / fall);
        }
        float lacking = gain < MOST_GAIN ? 0 : Math.max(0, target - median(result, firstView));
        for (int probe = 0; probe < light.layout().count(); probe++) {
            result.addScaled(probe, fill, probe, lacking);
        }
        return result;
    }

    private static float median(ProbeField light, List<Hit> view) {
        return (float) view.stream()
                .mapToDouble(hit -> ProbeField.luminance(light.onSurface(hit)))
                .sorted()
                .skip(view.size() / 2)
                .findFirst()
                .orElse(DIMMEST);
    }
}
