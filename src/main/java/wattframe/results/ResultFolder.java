package wattframe.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.io.Json;
import wattframe.report.Report;
import wattframe.report.Results;
import wattframe.report.Scatter;
import wattframe.report.Summary;

/** Writes runs to a folder: their logs and pictures, the summary, and the report. It needs no OpenGL. */
public final class ResultFolder {
    private final Path folder;
    private final RunConditions conditions;
    private final List<Run> baselines = new ArrayList<>();
    private final Map<String, Run> savedLogs = new HashMap<>();
    private final IdentityHashMap<Image, String> savedPictures = new IdentityHashMap<>();
    private @Nullable Scatter scatter;
    private @Nullable Scatter savedScatter;

    public ResultFolder(Path folder, RunConditions conditions) {
        this.folder = folder;
        this.conditions = conditions;
    }

    public synchronized void addScatter(Scatter settings) {
        scatter = settings;
    }

    /** Adds a run of {@code max} or {@code min} that gives the others their relative figures without being listed. */
    public synchronized void addBaseline(Run run) {
        baselines.add(run);
    }

    /** Saves enough for {@code wattframe report} to work from, should the process be killed. */
    public synchronized void checkpoint(List<Run> runs) {
        save(runs, false);
    }

    /** Writes everything. The runs are not complete if the work was cut short. */
    public synchronized Summary write(List<Run> runs, boolean complete) {
        Summary summary = save(runs, complete);
        Report.write(new Results(folder));
        return summary;
    }

    private Summary save(List<Run> runs, boolean complete) {

        if (scatter != null && !scatter.equals(savedScatter)) {
            Json.write(folder.resolve(Scatter.FILE), scatter);
            savedScatter = scatter;
        }
        Summariser summariser = new Summariser(
                conditions, Stream.concat(runs.stream(), baselines.stream()).toList());
        List<Summary.Run> rows = new ArrayList<>();
        for (Run run : runs) {
            String name = Decimal.format("%02d-%s", rows.size() + 1, run.policy());
            if (!run.equals(savedLogs.get(name))) {
                FrameLog.write(folder.resolve(name + ".csv"), run, conditions);
                savedLogs.put(name, run);
            }
            rows.add(summariser.row(run, name + ".csv", pictures(run.snapshot(), name)));
        }
        // The summary is written last, so that it never names a file that is not there yet.
        Summary summary = summariser.summary(rows, scatter == null ? null : Scatter.FILE, complete);
        // This comes only now, so that a full disk has not cost the earlier page for nothing.
        Report.withdraw(folder);
        Json.write(folder.resolve(Summary.FILE), summary);
        dropLogsNotIn(rows);
        return summary;
    }

    /** A checkpoint may have saved a run under a number that it no longer has. */
    private void dropLogsNotIn(List<Summary.Run> rows) {
        for (String name : List.copyOf(savedLogs.keySet())) {
            if (rows.stream().noneMatch(row -> row.csv().equals(name + ".csv"))) {
                savedLogs.remove(name);
                AtomicFile.remove(folder.resolve(name + ".csv"));
            }
        }
    }

    private Summary.@Nullable Pictures pictures(@Nullable Snapshot snapshot, String name) {
        return snapshot == null
                ? null
                : new Summary.Pictures(
                        snapshot.time(),
                        picture(snapshot.frame(), name),
                        picture(snapshot.best(), name + ".max"),
                        picture(snapshot.cheapest(), name + ".min"));
    }

    private String picture(Image image, String name) {
        return savedPictures.computeIfAbsent(image, unsaved -> {
            String file = "pictures/" + name + ".png";
            AtomicFile.write(folder.resolve(file), image::writePng);
            return file;
        });
    }
}
