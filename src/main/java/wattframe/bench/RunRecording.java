package wattframe.bench;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import wattframe.engine.FrameRecord;
import wattframe.governor.Goal;

/** One pass along the path, which grows as it is flown and is scored afterwards. */
final class RunRecording {
    private final Matrix4dc worldToModel;
    private final List<FrameRecord> frames = new ArrayList<>();
    private final List<LoggedFrame> log = new ArrayList<>();
    private @Nullable Snapshot still;

    RunRecording(Matrix4dc worldToModel) {
        this.worldToModel = worldToModel;
    }

    List<FrameRecord> frames() {
        return frames;
    }

    void add(FrameRecord frame) {
        frames.add(frame);
        log.add(LoggedFrame.of(frame, Score.NONE, worldToModel));
    }

    void score(int index, Score score) {
        log.set(index, LoggedFrame.of(frames.get(index), score, worldToModel));
    }

    boolean hasStill() {
        return still != null;
    }

    void keep(Snapshot moment) {
        still = moment;
    }

    /** A copy of it as it stands, which another thread may read. */
    Run asRun(NamedPolicy contender, @Nullable String budget, Goal goal) {
        return new Run(contender.name(), contender.fixed(), budget, goal, log, still);
    }
}
