package wattframe.report;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.io.Csv;

/** A run in the layout of MangoHud 0.8's log. What Wattframe does not measure is 0, as it is in MangoHud's own. */
final class MangoHudLog {
    private static final List<String> SYSTEM = List.of("os", "cpu", "gpu", "ram", "kernel", "driver", "cpuscheduler");
    private static final List<String> COLUMNS = List.of(
            "fps",
            "frametime",
            "cpu_load",
            "cpu_power",
            "gpu_load",
            "cpu_temp",
            "gpu_temp",
            "gpu_core_clock",
            "gpu_mem_clock",
            "gpu_vram_used",
            "gpu_power",
            "ram_used",
            "swap_used",
            "process_rss",
            "cpu_mhz",
            "elapsed");

    private MangoHudLog() {}

    static void write(Path file, Summary summary, Timeline timeline) {
        // The layout has no place for the kind of the watts but the device's name.
        String gpu = summary.renderer() + " [" + summary.meter().kind() + " watts]";
        // CapFrameX reads the memory as a number, and drops a log in which it is empty.
        List<?> system = List.of("Wattframe", "", plain(gpu), 0, "", plain(summary.driver()), "");
        double[] frameMs = IntStream.range(0, timeline.frames())
                .mapToDouble(i -> presentToPresentMs(timeline, i, summary.fps()))
                .toArray();
        double[] elapsedMs = frameMs.clone();
        Arrays.parallelPrefix(elapsedMs, Double::sum);
        Stream<List<?>> frames = IntStream.range(0, frameMs.length).mapToObj(i -> {
            Map<String, Number> known = Map.of(
                    "fps",
                    1000 / frameMs[i],
                    "frametime",
                    frameMs[i],
                    "gpu_power",
                    Math.round(timeline.renderingWatts(i)),
                    "elapsed",
                    Math.round(1e6 * elapsedMs[i]));
            return COLUMNS.stream().map(name -> known.getOrDefault(name, 0)).toList();
        });
        Csv.write(file, Stream.concat(Stream.of(SYSTEM, system, COLUMNS), frames));
    }

    /** MangoHud times a frame from one present to the next, so the wait for the tick is part of it. */
    private static double presentToPresentMs(Timeline timeline, int frame, double framesPerSecond) {
        double shownMs = frame + 1 < timeline.frames()
                ? 1000 * (timeline.time()[frame + 1] - timeline.time()[frame])
                : 1000 * timeline.ticks()[frame] / framesPerSecond;
        return timeline.frameMs()[frame] > shownMs ? timeline.frameMs()[frame] : shownMs;
    }

    /** Readers of this layout split at every comma and know no quoting. */
    private static String plain(String text) {
        return text.replaceAll("[,\"\\s]+", " ").strip();
    }
}
