package wattframe.display;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import wattframe.frame.Blend;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.meter.MobileMeter;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.foveation.TrialView;
import wattframe.task.Dispatcher;

/** Draws a few views at one size under any plan, and scores them together. Each frame is one call to the dispatcher. */
final class PlanEvaluator implements AutoCloseable {
    private final Dispatcher gl;
    private final FoveationPlanner.Aim aim;
    private final Foveation none;
    private final PerceptualMetrics metrics;
    private final TrialView trial;
    private List<Image> best = List.of();

    PlanEvaluator(Foveator foveator, Size size, FoveationPlanner.Aim aim, Dispatcher gl) {
        this.gl = gl;
        this.aim = aim;
        none = Foveation.none(foveator.viewport().space());
        metrics = new PerceptualMetrics(aim.gaze(), size, aim.panel());
        trial = new TrialView(foveator, aim.gaze(), size, aim.views());
    }

    /** Scores the levels with no colour pass. */
    PerceptualScore draw(List<Blend> levels) {
        if (best.isEmpty()) {
            best = eachView(view -> trial.draw(view, none));
        }
        return metrics.score(best, eachView(view -> trial.draw(view, Foveation.of(levels))));
    }

    /** Scores the views as they were last drawn, under a plan's colour pass. */
    PerceptualScore recolour(Foveation plan) {
        return metrics.score(best, eachView(view -> trial.recoloured(view, plan)));
    }

    /**
     * Returns a plan's work as a multiple of that of its fovea's levels over the whole picture, with no colour pass.
     * It is counted on the views, and weighed by a mobile chip's energies.
     */
    double relativeWork(Foveation plan) {
        double whole = 0;
        double extra = 0;
        for (TrialView.Work work : eachView(view -> trial.count(view, plan))) {
            whole += MobileMeter.joules(work.whole());
            extra += MobileMeter.joules(work.extra());
        }
        return 1 + extra / whole;
    }

    private <T> List<T> eachView(IntFunction<T> work) {
        return IntStream.range(0, aim.views().size())
                .mapToObj(view -> gl.call(() -> work.apply(view)))
                .toList();
    }

    @Override
    public void close() {
        trial.close();
    }
}
