package wattframe.scene.splat;

import java.util.List;

/**
 * Nested subsets of a scene's splats. Level zero has them all, and each level after it keeps the better half of the one
 * before, with an opacity and a base colour of its own (PowerGS, section C.1).
 *
 * @param order every splat's index, the most valuable first
 * @param colours for levels 1 to {@link #DEEPEST}, the kept splats' colours in that order, as {@link Splats#colours}
 */
public record SplatLevels(int[] order, List<float[]> colours) {
    public static final int DEEPEST = 3;

    /** Returns how many of a scene's splats a level keeps. */
    public static int keptAt(int level, int count) {
        return (count + (1 << level) - 1) >> level;
    }
}
