package wattframe.results;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Effect;
import wattframe.frame.EffectStats;
import wattframe.image.Psnr;
import wattframe.io.Csv;
import wattframe.report.Summary;
import wattframe.scene.Camera;

/** A run as CSV, a row for each frame. A missing value is an empty cell. */
final class FrameLog {
    private FrameLog() {}

    static void write(Path file, Run run, RunConditions conditions) {
        int frames = run.frames().size();
        Stream<Collection<?>> header = IntStream.range(0, Math.min(1, frames))
                .mapToObj(i -> row(run, i, conditions).keySet());
        Stream<Collection<?>> rows =
                IntStream.range(0, frames).mapToObj(i -> row(run, i, conditions).values());
        Csv.write(file, Stream.concat(header, rows));
    }

    private static Map<String, Object> row(Run run, int index, RunConditions conditions) {
        LoggedFrame frame = run.frames().get(index);
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("format", Summary.FORMAT);
        row.put("scene", conditions.scene());
        row.put("policy", run.policy());
        row.put("frame", index);
        row.put("time_s", frame.time());
        row.put("power_w", frame.watts());
        row.put("predicted_w", frame.decision().drawnWatts());
        row.put("budget_w", run.goal().budgetWatts());
        row.put("watt_kind", conditions.kind().label());
        if (conditions.display() != null) {
            row.put("display_w", frame.displayWatts());
        }
        row.put("error", frame.score().error());
        row.put("predicted_error", frame.decision().drawnError());
        row.put("ssim", frame.score().ssim());
        row.put("psnr_db", Psnr.decibels(frame.score().meanSquaredError()));
        row.put("frame_ms", 1000 * frame.busySeconds());
        row.put("decision_ms", 1000 * frame.decisionSeconds());
        row.put("reason", frame.decision().reason().name().toLowerCase(Locale.ROOT));
        List<Effect> effects = run.goal().best().space().effects();
        for (int i = 0; i < effects.size(); i++) {
            row.put(effects.get(i).name() + "_level", frame.blend().level(i));
        }
        for (int i = 0; i < effects.size(); i++) {
            putStats(
                    effects.get(i).name(),
                    frame.stats() == null ? null : frame.stats().effects().get(i),
                    row);
        }
        putCamera(frame.camera(), row);
        return row;
    }

    private static void putStats(String effect, @Nullable EffectStats stats, Map<String, Object> row) {
        row.put(effect + "_draws", stats == null ? "" : Math.round(stats.drawn().draws()));
        row.put(
                effect + "_vertices",
                stats == null ? "" : Math.round(stats.drawn().vertices()));
        row.put(
                effect + "_fragments",
                stats == null ? "" : Math.round(stats.drawn().fragments()));
        row.put(effect + "_area", stats == null ? "" : stats.area());
    }

    private static void putCamera(@Nullable Camera camera, Map<String, Object> row) {
        for (int axis = 0; axis < 3; axis++) {
            row.put(
                    "eye_" + "xyz".charAt(axis),
                    camera == null ? "" : camera.eye().get(axis));
        }
        for (int axis = 0; axis < 3; axis++) {
            row.put(
                    "target_" + "xyz".charAt(axis),
                    camera == null ? "" : camera.target().get(axis));
        }
        row.put("fov_deg", camera == null ? "" : camera.verticalFovDegrees());
    }
}
