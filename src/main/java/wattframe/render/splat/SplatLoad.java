package wattframe.render.splat;

import wattframe.frame.Blend;

/**
 * What some splats ask of the rasteriser.
 *
 * @param outline the sum of their ellipses' half widths and half heights, in pixels
 * @param fragments the pixels inside those ellipses
 */
record SplatLoad(double splats, double outline, double fragments) {
    /** Returns the load of the splats that a blend keeps, at the best resolution and cut-off. */
    static SplatLoad kept(double[] counters, Blend blend) {
        double level = blend.level(SplatEffect.SPLATS.index());
        int better = Math.min((int) level, 1);
        double past = level - better;
        return new SplatLoad(
                between(counters, SplatCounters.SPLATS + better, past),
                between(counters, SplatCounters.OUTLINE + better, past),
                between(counters, SplatCounters.FRAGMENTS + better, past));
    }

    /** Returns this load at a blend's resolution and cut-off. */
    SplatLoad shrunkTo(Blend blend) {
        double share = Math.pow(SplatEffect.RESOLUTION.at(blend), 2) * SplatEffect.CUTOFF.fragmentShareAt(blend);
        return new SplatLoad(splats, outline * Math.sqrt(share), fragments * share);
    }

    private static double between(double[] counters, int first, double past) {
        return counters[first] + past * (counters[first + 1] - counters[first]);
    }
}
