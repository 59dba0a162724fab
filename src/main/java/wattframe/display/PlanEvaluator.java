package wattframe.display;

import java.util.List;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.meter.MobileMeter;
import wattframe.render.FrameInput;
import wattframe.render.foveation.CapturedFrames;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.view.Viewport;

/** Draws a few views at one size under any plan, and scores them together. It resizes the viewport as it needs. */
final class PlanEvaluator implements AutoCloseable {
    private final Foveator foveator;
    private final Size size;
    private final List<FrameInput> views;
    private final PerceptualMetrics metrics;
    private final CapturedFrames captured;
    private final List<Image> best;

    PlanEvaluator(Foveator foveator, Size size, List<FrameInput> views, PanelModel panel) {
        this.foveator = foveator;
        this.size = size;
        this.views = views;
        metrics = new PerceptualMetrics(foveator.gaze(), size, panel);
        captured = new CapturedFrames(foveator);
        best = pictures(Foveation.none(foveator.viewport().space()));
    }

    /** Scores the levels with no colour pass. */
    PerceptualScore draw(List<Blend> levels) {
        return metrics.score(best, pictures(Foveation.of(levels)));
    }

    /** Scores the views as they were last drawn, under a plan's colour pass. */
    PerceptualScore recolour(Foveation plan) {
        return metrics.score(best, captured.recoloured(plan));
    }

    /**
     * Returns a plan's work as a multiple of that of its fovea's levels over the whole picture, with no colour pass.
     * It is counted on the views, and weighed by a mobile chip's energies.
     */
    double relativeWork(Foveation plan) {
        Viewport viewport = foveator.viewport();
        foveator.apply(plan);
        double whole = 0;
        double extra = 0;
        for (FrameInput view : views) {
            FrameStats stats =
                    viewport.renderAndWait(view, viewport.space().best().asBlend());
            Blend fovea = plan.levels().get(0);
            whole += MobileMeter.joules(viewport.backend().prices().operations(stats, fovea));
            extra += MobileMeter.joules(viewport.live()
                    .view()
                    .zoneOperations(stats, fovea)
                    .plus(size.pixels(), viewport.extension().postProcessPerPixel()));
        }
        return 1 + extra / whole;
    }

    private List<Image> pictures(Foveation plan) {
        if (!foveator.viewport().size().equals(size)) {
            foveator.viewport().resize(size);
        }
        captured.close();
        return foveator.pictures(plan, views, captured::captureLastFrame);
    }

    @Override
    public void close() {
        captured.close();
    }
}
