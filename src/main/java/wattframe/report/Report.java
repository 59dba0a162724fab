package wattframe.report;

import java.nio.file.Path;
import java.util.List;
import wattframe.io.AtomicFile;

/** The files in a folder of results that are made from the others: the page and the exports. */
public final class Report {
    public static final String PAGE = "report.html";
    private static final String TRACE = "exports/perfetto.json";

    private Report() {}

    /** Tells a user where results and their page are. */
    public static String whereIs(Path folder) {
        return "The results are in " + folder + "; open " + folder.resolve(PAGE) + ".";
    }

    public static void write(Results results) {
        Path folder = results.folder();
        Page.write(folder.resolve(PAGE), List.of(results));
        PerfettoTrace.write(folder.resolve(TRACE), results);
        for (Summary.Run run : results.summary().runs()) {
            results.timeline(run).ifPresent(timeline -> {
                Path file =
                        folder.resolve("exports/mangohud-" + Path.of(run.csv()).getFileName());
                MangoHudLog.write(file, results.summary(), timeline);
            });
        }
    }

    /** Removes a page and a trace that would be taken for those of the results that now replace theirs. */
    public static void withdraw(Path folder) {
        AtomicFile.remove(folder.resolve(PAGE));
        AtomicFile.remove(folder.resolve(TRACE));
    }
}
