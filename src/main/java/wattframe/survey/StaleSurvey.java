package wattframe.survey;

import java.util.ArrayList;
import java.util.List;
import wattframe.frame.Setting;
import wattframe.render.FrameInput;
import wattframe.render.view.Viewport;
import wattframe.scene.CameraPath;

/**
 * The error of a picture that is still showing when the camera has moved on, as it is under a lowered frame rate.
 *
 * @param ages in seconds, rising
 * @param views those measured so far
 */
public record StaleSurvey(double[] ages, List<Errors> views) {
    private static final double[] AGES = {1 / 60.0, 1 / 30.0, 0.1, 0.5};

    /** For each age, the error of a picture that was drawn at the best setting, and of one at the cheapest. */
    public record Errors(float[] best, float[] cheapest) {}

    static StaleSurvey empty() {
        return new StaleSurvey(AGES, new ArrayList<>());
    }

    /** Measures the next view, whose reference must have been drawn. */
    void measure(Viewport viewport, CameraPath path, double time) {
        views.add(new Errors(
                errors(viewport, path, time, viewport.space().best()),
                errors(viewport, path, time, viewport.space().cheapest())));
    }

    /**
     * Returns the error of an old picture. Beyond the greatest age it is taken to grow no more.
     *
     * @param freshError what it was when it was new
     * @param cheapness that error over the cheapest setting's, which weighs the two that were measured
     */
    double error(int view, double age, double freshError, double cheapness) {
        Errors measured = views.get(view);
        double ageBefore = 0;
        double before = freshError;
        for (int i = 0; i < ages.length; i++) {
            double error = measured.best[i] + cheapness * (measured.cheapest[i] - measured.best[i]);
            if (age <= ages[i]) {
                return before + (error - before) * (age - ageBefore) / (ages[i] - ageBefore);
            }
            ageBefore = ages[i];
            before = error;
        }
        return before;
    }

    private float[] errors(Viewport viewport, CameraPath path, double time, Setting setting) {
        float[] errors = new float[ages.length];
        for (int i = 0; i < ages.length; i++) {
            // Nothing comes before the path's start, and a picture from as far ahead differs as much.
            double drawnAt = time >= ages[i] ? time - ages[i] : time + ages[i];
            viewport.renderAndWait(FrameInput.along(path, drawnAt), setting.asBlend());
            errors[i] = (float) viewport.reference().errorOfLastFrame();
        }
        return errors;
    }
}
