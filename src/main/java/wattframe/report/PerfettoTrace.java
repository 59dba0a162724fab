package wattframe.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import wattframe.io.AtomicFile;
import wattframe.io.Json;

/** All of a folder's runs as Chrome trace JSON, which Perfetto opens: a process for each run, on one time axis. */
final class PerfettoTrace {
    private final JsonGenerator events;
    private final Summary summary;
    private int process;

    private PerfettoTrace(Summary summary, JsonGenerator events) {
        this.events = events;
        this.summary = summary;
    }

    static void write(Path file, Results results) {
        // Events are written as they are made, since an hour has more than a million.
        AtomicFile.write(file, out -> {
            JsonGenerator json = Json.generator(out);
            json.writeStartObject();
            json.writeNumberField("format", Summary.FORMAT);
            json.writeArrayFieldStart("traceEvents");
            PerfettoTrace trace = new PerfettoTrace(results.summary(), json);
            for (Summary.Run run : results.summary().runs()) {
                Optional<Timeline> timeline = results.timeline(run);
                if (timeline.isPresent()) {
                    trace.add(run, timeline.get());
                }
            }
            json.writeEndArray();
            json.writeEndObject();
            json.flush();
        });
    }

    private void add(Summary.Run run, Timeline timeline) throws IOException {
        process++;
        name("process_name", run.policy() + (run.budget() == null ? "" : " at " + run.budget()));
        name("thread_name", "frames");
        slices(timeline);
        String watts = " (" + summary.wattKinds() + " W)";
        double[] budget = new double[timeline.frames()];
        Arrays.fill(budget, Objects.requireNonNullElse(run.budgetW(), Double.NaN));
        counter("power" + watts, timeline, timeline.watts());
        counter("predicted power" + watts, timeline, timeline.predictedWatts());
        counter("budget" + watts, timeline, budget);
        if (summary.display() != null) {
            counter("display power (" + summary.display().kind() + " W)", timeline, timeline.displayWatts());
        }
        counter("error", timeline, timeline.error());
        for (Map.Entry<String, double[]> effect : timeline.levels().entrySet()) {
            counter(effect.getKey() + " level", timeline, effect.getValue());
        }
    }

    private void name(String what, String name) throws IOException {
        events.writeObject(
                Map.of("ph", "M", "name", what, "pid", process, "tid", process, "args", Map.of("name", name)));
    }

    private void slices(Timeline timeline) throws IOException {
        for (int i = 0; i < timeline.frames(); i++) {
            double frameMs = timeline.frameMs()[i];
            if (Double.isFinite(frameMs)) {
                long start = micros(timeline, i);
                // On a fixed time step a frame may outlast its interval, and slices of one thread must not overlap.
                long room = i + 1 < timeline.frames() ? micros(timeline, i + 1) - start : Long.MAX_VALUE;
                long duration = Math.min(room, Math.round(1000 * frameMs));
                Map<String, Object> args =
                        Map.of("frame_ms", frameMs, "reason", timeline.reasons().get(i));
                events.writeObject(Map.of(
                        "ph", "X", "name", "frame", "pid", process, "tid", process, "ts", start, "dur", duration,
                        "args", args));
            }
        }
    }

    private void counter(String name, Timeline timeline, double[] values) throws IOException {
        for (int i = 0; i < values.length; i++) {
            // A counter keeps its value, so only changes are written, and the last, which draws it to the end.
            if (Double.isFinite(values[i]) && (i == 0 || i == values.length - 1 || values[i] != values[i - 1])) {
                Map<String, Object> args = Map.of("value", values[i]);
                events.writeObject(
                        Map.of("ph", "C", "name", name, "pid", process, "ts", micros(timeline, i), "args", args));
            }
        }
    }

    private static long micros(Timeline timeline, int frame) {
        return Math.round(1e6 * timeline.time()[frame]);
    }
}
