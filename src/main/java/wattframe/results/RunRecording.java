package wattframe.results;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import wattframe.engine.FrameRecord;
import wattframe.frame.Setting;
import wattframe.governor.Goal;

/** One run along the path, which grows frame by frame and is scored afterwards. */
public final class RunRecording {
    private final Matrix4dc worldToModel;
    private final List<FrameRecord> frames = new ArrayList<>();
    private final List<LoggedFrame> log = new ArrayList<>();
    private @Nullable Snapshot snapshot;

    public RunRecording(Matrix4dc modelToWorld) {
        worldToModel = modelToWorld.invert(new Matrix4d());
    }

    public List<FrameRecord> frames() {
        return frames;
    }

    public void add(FrameRecord frame) {
        frames.add(frame);
        log.add(LoggedFrame.of(frame, Score.NONE, worldToModel));
    }

    /** A frame's ticks are scored in order, and its score is their mean. */
    void score(int index, int age, Score score) {
        LoggedFrame frame = log.get(index);
        log.set(index, frame.withScore(age == 0 ? score : frame.score().toward(score, 1.0 / (age + 1))));
    }

    boolean hasSnapshot() {
        return snapshot != null;
    }

    void keep(Snapshot moment) {
        snapshot = moment;
    }

    /** Returns a copy of it as it stands, which another thread may read. */
    public Run asRun(String policy, @Nullable Setting fixed, @Nullable String budget, Goal goal) {
        return new Run(policy, fixed, budget, goal, log, snapshot);
    }
}
