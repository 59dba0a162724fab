package wattframe.display;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.frame.Setting;
import wattframe.gl.Gl;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.CapturedFrames;
import wattframe.render.Effects;
import wattframe.render.Foveation;
import wattframe.render.Renderer;
import wattframe.scene.Camera;

/** Draws a few views at one size under any plan, and judges them together. It resizes the renderer as it needs. */
final class PlanEvaluator implements AutoCloseable {
    private final Renderer renderer;
    private final Size size;
    private final List<Camera> views;
    private final PerceptualMetrics metrics;
    private final CapturedFrames captured;
    private final List<Image> best;

    PlanEvaluator(Gl gl, Renderer renderer, Size size, List<Camera> views, PanelModel panel) {
        this.renderer = renderer;
        this.size = size;
        this.views = views;
        metrics = new PerceptualMetrics(renderer.gaze(), size, panel);
        captured = new CapturedFrames(gl, renderer);
        best = pictures(Foveation.NONE);
    }

    /** With no colour pass. */
    PerceptualScore draw(List<Setting> levels) {
        return metrics.score(best, pictures(Foveation.of(levels)));
    }

    /** The views as they were last drawn, under a plan's colour pass. */
    PerceptualScore recolour(Foveation plan) {
        return metrics.score(
                best,
                IntStream.range(0, views.size())
                        .mapToObj(view -> captured.recoloured(view, plan))
                        .toList());
    }

    private List<Image> pictures(Foveation plan) {
        if (!renderer.size().equals(size)) {
            renderer.resize(size);
        }
        renderer.foveate(plan);
        captured.close();
        List<Image> pictures = new ArrayList<>();
        for (Camera view : views) {
            renderer.renderAndWait(view, Effects.SPACE.best().asBlend());
            captured.keepLastFrame();
            pictures.add(renderer.output().readImage());
        }
        return pictures;
    }

    @Override
    public void close() {
        captured.close();
    }
}
