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
record FrameLog(Path file, RunLabel label, RunConditions conditions) {
    /** Writes frames from a place in the file on, numbered from {@code first}, and returns the file's length. */
    long append(long offset, long first, List<LoggedFrame> frames) {
        Stream<Collection<?>> header =
                first == 0 ? Stream.of(row(frames.get(0), 0).keySet()) : Stream.empty();
        Stream<Collection<?>> rows = IntStream.range(0, frames.size())
                .mapToObj(i -> row(frames.get(i), first + i).values());
        return Csv.append(file, offset, Stream.concat(header, rows));
    }

    /** Puts in the scores of the frames with these numbers, and returns the file's length. */
    long fillIn(Map<Long, Score> scores) {
        return Csv.update(file, index -> scores.containsKey(index) ? cells(scores.get(index)) : Map.of());
    }

    private static Map<String, Double> cells(Score score) {
        return Map.of("error", score.error(), "ssim", score.ssim(), "psnr_db", Psnr.decibels(score.meanSquaredError()));
    }

    private Map<String, Object> row(LoggedFrame frame, long index) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("format", Summary.FORMAT);
        row.put("scene", conditions.scene());
        row.put("policy", label.policy());
        row.put("frame", index);
        row.put("time_s", frame.time());
        row.put("power_w", frame.watts());
        row.put("predicted_w", frame.decision().drawnWatts());
        row.put("budget_w", label.goal().budgetWatts());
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
        List<Effect> effects = label.goal().best().space().effects();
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
        row.put("ticks", frame.ticks());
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
