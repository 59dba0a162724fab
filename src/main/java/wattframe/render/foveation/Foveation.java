package wattframe.render.foveation;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.frame.Blend;
import wattframe.frame.Effect;
import wattframe.frame.SettingSpace;

/**
 * What each region around the gaze gives up, from the fovea outward.
 *
 * @param levels the best levels that each region may have; none is better than the one before
 * @param shifts how far the colour pass moves each region, as a root mean square distance in YCbCr
 * @param channelWatts what red, green and blue each cost on the panel; only their proportions matter
 */
public record Foveation(List<Blend> levels, List<Double> shifts, Vector3fc channelWatts) {

    public Foveation {
        levels = List.copyOf(levels);
        shifts = List.copyOf(shifts);
    }

    public static Foveation none(SettingSpace space) {
        return of(Collections.nCopies(Gaze.REGIONS, space.best().asBlend()));
    }

    /** Only an effect that shades the screen can differ between regions. The G-buffer and the shadow map are shared. */
    public static boolean canVary(Effect effect) {
        return effect.kind() == Effect.Kind.SURFACE || effect.kind() == Effect.Kind.FILTER;
    }

    /** Makes a plan with no colour pass. */
    public static Foveation of(List<Blend> levels) {
        return new Foveation(levels, Collections.nCopies(Gaze.REGIONS, 0.0), new Vector3f(1));
    }

    public boolean isNone() {
        return isBest(levels.get(Gaze.REGIONS - 1)) && !recolours();
    }

    public boolean recolours() {
        for (int region = 0; region < Gaze.REGIONS; region++) {
            if (shifts.get(region) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether any effect is drawn in more than one ring. */
    public boolean hasRings() {
        return !levels.get(Gaze.REGIONS - 1).equals(levels.get(0));
    }

    /** Returns this plan with the fovea's levels everywhere. */
    public Foveation withoutRings() {
        return new Foveation(Collections.nCopies(Gaze.REGIONS, levels.get(0)), shifts, channelWatts);
    }

    /**
     * Returns what a region is drawn with when the picture as a whole is at a blend: the cheaper of each pair of
     * levels.
     */
    public Blend in(int region, Blend whole) {
        Blend limit = levels.get(region);
        return isBest(limit)
                ? whole
                : Blend.of(limit.nearest().space(), effect -> Math.max(whole.level(effect), limit.level(effect)));
    }

    @Override
    public String toString() {
        return IntStream.range(0, Gaze.REGIONS)
                .filter(region -> region == 0 || !levels.get(region).equals(levels.get(region - 1)))
                .mapToObj(region -> "from " + Math.round(Gaze.REGION_DEGREES.get(region)) + " degrees "
                        + describe(levels.get(region)))
                .collect(Collectors.joining("; ", "", recolours() ? "; colour pass" : ""));
    }

    private static boolean isBest(Blend blend) {
        return blend.isSettled() && blend.nearest().isBest();
    }

    /** An effect between two levels is given by the share of its work that is kept. */
    private static String describe(Blend blend) {
        if (blend.isSettled()) {
            return blend.nearest().toString();
        }
        List<Effect> effects = blend.nearest().space().effects();
        return IntStream.range(0, effects.size())
                .filter(effect -> blend.level(effect) > 0)
                .mapToObj(effect -> effects.get(effect).name() + "="
                        + (blend.level(effect) % 1 == 0
                                ? blend.nearest().levelName(effect)
                                : Math.round(100 * shareKept(blend, effect)) + "%"))
                .collect(Collectors.joining(","));
    }

    /** Returns the share of an effect's work that its own level keeps. */
    public static double shareKept(Blend blend, int effect) {
        List<Effect.Level> levels =
                blend.nearest().space().effects().get(effect).levels();
        double level = blend.level(effect);
        double better = levels.get((int) level).fragmentShare();
        return better + level % 1 * (levels.get((int) Math.ceil(level)).fragmentShare() - better);
    }
}
