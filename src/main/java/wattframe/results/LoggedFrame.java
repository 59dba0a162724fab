package wattframe.results;

import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import wattframe.engine.FrameRecord;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.governor.Decision;
import wattframe.scene.Camera;

/**
 * One frame as the results keep it, whether it was drawn or looked up. NaN is a number that is not known.
 *
 * @param time in seconds from the start of the run
 * @param ticks how many it shows for; its watts and its error are means over them
 * @param watts idle and any display included
 * @param predictedBestWatts what the best setting is expected to draw in its place
 * @param camera in the model's own coordinates
 */
public record LoggedFrame(
        double time,
        int ticks,
        Blend blend,
        Decision decision,
        double decisionSeconds,
        double watts,
        double displayWatts,
        double predictedBestWatts,
        double busySeconds,
        Score score,
        @Nullable FrameStats stats,
        @Nullable Camera camera) {
    static LoggedFrame of(FrameRecord frame, double predictedBestWatts, Matrix4dc worldToModel) {
        return new LoggedFrame(
                frame.time(),
                frame.ticks(),
                frame.blend(),
                frame.decision(),
                frame.decisionSeconds(),
                frame.metered().watts(),
                frame.metered().displayWatts(),
                predictedBestWatts,
                frame.metered().cost().busySeconds(),
                Score.NONE,
                frame.metered().stats(),
                frame.input().camera().transformed(worldToModel));
    }

    public LoggedFrame withScore(Score other) {
        return new LoggedFrame(
                time,
                ticks,
                blend,
                decision,
                decisionSeconds,
                watts,
                displayWatts,
                predictedBestWatts,
                busySeconds,
                other,
                stats,
                camera);
    }
}
