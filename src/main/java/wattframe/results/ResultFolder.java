package wattframe.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.io.Json;
import wattframe.report.FolderLayout;
import wattframe.report.Report;
import wattframe.report.Results;
import wattframe.report.Scatter;
import wattframe.report.Summary;
import wattframe.task.Progress;

/**
 * Writes runs to a folder: their logs and pictures, the summary, and the report. It needs no OpenGL. One thread adds to
 * it and never waits for the disk before {@link #write}; checkpoints are saved on another.
 */
public final class ResultFolder {
    private final Path folder;
    private final RunConditions conditions;
    private final @Nullable Integer part;
    private final OutputFolder out;
    private final Checkpoints checkpoints;
    private final List<RunLog> logs = new CopyOnWriteArrayList<>();
    private final List<Summariser.Measured> baselines = new CopyOnWriteArrayList<>();
    private final Set<String> savedLogs = new HashSet<>();
    private final IdentityHashMap<Image, String> savedPictures = new IdentityHashMap<>();
    private volatile @Nullable Scatter scatter;
    private @Nullable Scatter savedScatter;

    ResultFolder(Path folder, RunConditions conditions, @Nullable Integer part, OutputFolder out, Progress progress) {
        this.folder = folder;
        this.conditions = conditions;
        this.part = part;
        this.out = out;
        checkpoints = new Checkpoints(this::checkpoint, progress);
    }

    public void addScatter(Scatter settings) {
        scatter = settings;
    }

    /** Lists a run, which may go on growing. */
    public void add(RunLog log) {
        logs.add(log);
    }

    public void add(Run run) {
        RunLog log = new RunLog(run.label(), conditions.framesPerSecond());
        run.frames().forEach(log::add);
        add(log);
    }

    /** Takes the newest run off the list. */
    public void removeLast() {
        logs.remove(logs.size() - 1);
    }

    /** Adds a run of {@code max} or {@code min} that gives the others their relative figures without being listed. */
    public void addBaseline(Run run) {
        baselines.add(Summariser.Measured.of(run, conditions));
    }

    private boolean hasFrames() {
        return logs.stream().anyMatch(RunLog::hasFrames);
    }

    /** Call it every frame. Every few seconds it has a checkpoint saved, once there is something to save. */
    public void offerCheckpoint() {
        if (hasFrames()) {
            checkpoints.offer();
        }
    }

    /** Has a checkpoint saved whether or not one is due, for when no more frames will come. */
    public void checkpointSoon() {
        checkpoints.request();
    }

    /** Saves enough for {@code wattframe report} to work from, should the process be killed. */
    public void checkpoint() {
        save(false);
    }

    /** Writes what there is of work that was stopped, unless it is too little to replace earlier results. */
    public void writeStopped() {
        checkpoints.await();
        if (hasFrames() && !out.stillHoldsEarlierResults()) {
            write(false);
        }
    }

    /** Writes everything, and returns it as it reads back. The runs are not complete if the work was cut short. */
    public Results write(boolean complete) {
        checkpoints.await();
        save(complete);
        Results results = new Results(folder);
        Report.write(results);
        return results;
    }

    private synchronized void save(boolean complete) {
        out.clear();
        Scatter settings = scatter;
        if (settings != null && !settings.equals(savedScatter)) {
            Json.write(folder.resolve(Scatter.FILE), settings);
            savedScatter = settings;
        }
        List<RunLog> listed = logs.stream().filter(RunLog::hasFrames).toList();
        List<String> names = new ArrayList<>();
        for (RunLog log : listed) {
            String name =
                    Decimal.format("%02d-%s", names.size() + 1, log.label().policy());
            names.add(name);
            savedLogs.add(name);
            log.save(folder.resolve(name + ".csv"), conditions);
        }
        Summariser summariser = new Summariser(
                conditions,
                Stream.concat(listed.stream().map(RunLog::measured), baselines.stream())
                        .toList());
        List<Summary.Run> rows = new ArrayList<>();
        for (RunLog log : listed) {
            String name = names.get(rows.size());
            rows.add(summariser.row(log.measured(), name + ".csv", pictures(log.snapshot(), name)));
        }
        // The summary is written last, so that it never names a file or counts a row that is not there yet.
        Json.write(
                folder.resolve(Summary.FILE),
                summariser.summary(rows, settings == null ? null : Scatter.FILE, part, complete));
        // A checkpoint may have saved a run that has since been taken off the list.
        for (String name :
                savedLogs.stream().filter(saved -> !names.contains(saved)).collect(Collectors.toSet())) {
            AtomicFile.remove(folder.resolve(name + ".csv"));
            savedLogs.remove(name);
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
            String file = FolderLayout.PICTURES + "/" + name + ".png";
            AtomicFile.write(folder.resolve(file), image::writePng);
            return file;
        });
    }
}
