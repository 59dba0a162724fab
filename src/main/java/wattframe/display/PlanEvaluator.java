package wattframe.display;

import java.util.List;
import wattframe.frame.Setting;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.foveation.CapturedFrames;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;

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
    PerceptualScore draw(List<Setting> levels) {
        return metrics.score(best, pictures(Foveation.of(levels)));
    }

    /** Scores the views as they were last drawn, under a plan's colour pass. */
    PerceptualScore recolour(Foveation plan) {
        return metrics.score(best, captured.recoloured(plan));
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
