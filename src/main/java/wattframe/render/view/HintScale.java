package wattframe.render.view;

import java.util.Arrays;
import java.util.stream.IntStream;
import wattframe.frame.EffectStats;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;

/**
 * Turns a renderer's hints into errors, by a factor for each cheaper level of each effect. The factors are measured on
 * one view of a scene, and the hints tell how its other views differ.
 */
final class HintScale {
    static final HintScale NONE = new HintScale(new double[0][]);

    /** A level that hardly shows in the measured view keeps its hint. */
    private static final double TINY_ERROR = 1e-4;

    private final double[][] factors;

    private HintScale(double[][] factors) {
        this.factors = factors;
    }

    /** Draws the view with each effect lowered alone, and leaves the live picture to start afresh. */
    static HintScale measure(Viewport viewport, FrameInput input) {
        Setting best = viewport.space().best();
        Reference reference = viewport.reference();
        RenderView view = viewport.live().view();
        reference.draw(input);
        double[][] factors = new double[viewport.space().effects().size()][];
        for (int effect = 0; effect < factors.length; effect++) {
            factors[effect] = new double[viewport.space().cheapest().level(effect)];
            for (int level = 1; level <= factors[effect].length; level++) {
                view.reset();
                view.render(input, best.with(effect, level).asBlend());
                double hint = view.awaitStats().effects().get(effect).errorHints()[level - 1];
                factors[effect][level - 1] = (reference.errorOf(view) + TINY_ERROR) / (hint + TINY_ERROR);
            }
        }
        viewport.live().reset();
        return new HintScale(factors);
    }

    FrameStats applyTo(FrameStats stats) {
        if (factors.length == 0) {
            return stats;
        }
        return new FrameStats(
                IntStream.range(0, factors.length)
                        .mapToObj(effect -> scaled(stats.effects().get(effect), factors[effect]))
                        .toList(),
                stats.counters());
    }

    private static EffectStats scaled(EffectStats stats, double[] byLevel) {
        double[] hints = new double[byLevel.length];
        Arrays.setAll(hints, level -> byLevel[level] * stats.errorHints()[level]);
        return new EffectStats(stats.drawn(), stats.demand(), stats.area(), hints);
    }
}
