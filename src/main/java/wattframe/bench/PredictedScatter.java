package wattframe.bench;

import java.util.function.ToDoubleFunction;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.governor.QualityModel;
import wattframe.render.Effects;
import wattframe.render.Renderer;
import wattframe.report.Scatter;
import wattframe.scene.Camera;

/** What the models expect of every setting, averaged over views along the path. */
public final class PredictedScatter {
    private static final int VIEWS = 6;

    private PredictedScatter() {}

    /** The course's scene must be loaded in the rig. The watts include idle. */
    public static Scatter along(
            MeteredRenderer rig, Scenario scenario, ToDoubleFunction<Setting> watts, QualityModel quality) {
        Renderer renderer = rig.renderer();
        // The model works from one measured error, and the middle setting's is the nearest to all the others.
        Setting measured = Effects.SPACE.parse("mid");
        double[] means = new double[Effects.SPACE.size()];
        float[] errors = new float[means.length];
        for (int view = 0; view < VIEWS; view++) {
            Camera camera = scenario.path().at(scenario.seconds() * (view + 0.5) / VIEWS);
            FrameStats stats = renderer.renderAndWait(camera, measured.asBlend());
            renderer.reference().draw(camera);
            quality.predict(
                    stats, new ErrorSample(measured, renderer.reference().errorOfLastFrame()), errors);
            for (int i = 0; i < means.length; i++) {
                means[i] += errors[i] / VIEWS;
            }
        }
        return Scatter.of(
                Effects.SPACE,
                Scatter.Source.PREDICTED,
                rig.meter().kind(),
                watts,
                setting -> setting.isBest() ? 0 : means[setting.index()]);
    }
}
