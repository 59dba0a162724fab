package wattframe.report;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wattframe.io.OwnFiles;

/** The files in a folder of results that are made from the others: the page and the exports. */
public final class Report {
    private Report() {}

    /** Tells a user where results and their page are. */
    public static String whereIs(Path folder) {
        return "The results are in " + folder + "; open " + folder.resolve(FolderLayout.PAGE) + ".";
    }

    /** Writes nothing if that would replace a file of the user's. */
    public static void write(Results results) {
        Path exports = results.folder().resolve(FolderLayout.EXPORTS);
        Map<Path, Timeline> logs = new LinkedHashMap<>();
        for (Summary.Run run : results.summary().runs()) {
            results.timeline(run)
                    .ifPresent(timeline -> logs.put(
                            exports.resolve(FolderLayout.MANGOHUD_PREFIX
                                    + Path.of(run.csv()).getFileName()),
                            timeline));
        }
        Path trace = exports.resolve(FolderLayout.TRACE);
        Path tradeoff = exports.resolve(FolderLayout.TRADEOFF);
        logs.keySet().forEach(file -> OwnFiles.requireReplaceable(file, FolderLayout.IS_MANGOHUD_LOG));
        OwnFiles.requireReplaceable(trace, FolderLayout.IS_TRACE);
        OwnFiles.requireReplaceable(tradeoff, FolderLayout.IS_TRADEOFF);

        Page.write(results.folder().resolve(FolderLayout.PAGE), List.of(results));
        PerfettoTrace.write(trace, results);
        logs.forEach((file, timeline) -> MangoHudLog.write(file, results.summary(), timeline));
        TradeoffChart.of(Verdict.ofAll(List.of(results)).get(0), TradeoffChart.SLIDE_WIDTH)
                .ifPresent(chart -> Templates.write(tradeoff, "tradeoff.jte", Map.of("chart", chart)));
    }
}
