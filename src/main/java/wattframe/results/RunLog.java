package wattframe.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * A run on its way to disk. The render thread queues frames and scores, and the thread that saves counts them, appends
 * them to the file and forgets them, so a frame costs the same however long the run is.
 */
public final class RunLog {
    private final RunLabel label;
    private final Queue<LoggedFrame> newFrames = new ConcurrentLinkedQueue<>();
    private final Queue<Scored> newScores = new ConcurrentLinkedQueue<>();
    private volatile boolean hasFrames;
    private volatile @Nullable Snapshot snapshot;

    private final RunMetrics metrics;
    private final List<LoggedFrame> unsavedFrames = new ArrayList<>();
    private final Map<Long, Score> unsavedScores = new HashMap<>();
    private long savedBytes;

    private record Scored(long frame, int ticks, Score score) {}

    public RunLog(RunLabel label, double framesPerSecond) {
        this.label = label;
        metrics = new RunMetrics(framesPerSecond);
    }

    public void add(LoggedFrame frame) {
        newFrames.add(frame);
        hasFrames = true;
    }

    /** Scores a frame that was added without a score. */
    void score(long frame, int ticks, Score score) {
        newScores.add(new Scored(frame, ticks, score));
    }

    public void keep(Snapshot moment) {
        snapshot = moment;
    }

    RunLabel label() {
        return label;
    }

    boolean hasFrames() {
        return hasFrames;
    }

    @Nullable
    Snapshot snapshot() {
        return snapshot;
    }

    /** Returns its figures as of the last save. */
    Summariser.Measured measured() {
        return new Summariser.Measured(label, metrics);
    }

    /** The file must be the same each time. After a failure, the next call makes up for it. */
    void save(Path file, RunConditions conditions) {
        // Scores are taken first, so that each one's frame is taken too.
        for (Scored scored = newScores.poll(); scored != null; scored = newScores.poll()) {
            metrics.addScore(scored.score(), scored.ticks());
            unsavedScores.put(scored.frame(), scored.score());
        }
        for (LoggedFrame frame = newFrames.poll(); frame != null; frame = newFrames.poll()) {
            metrics.add(frame);
            unsavedFrames.add(frame);
        }
        FrameLog log = new FrameLog(file, label, conditions);
        if (!unsavedFrames.isEmpty()) {
            savedBytes = log.append(savedBytes, metrics.frames() - unsavedFrames.size(), unsavedFrames);
            unsavedFrames.clear();
        }
        if (!unsavedScores.isEmpty()) {
            savedBytes = log.fillIn(unsavedScores);
            unsavedScores.clear();
        }
    }
}
