package wattframe.results;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import wattframe.engine.FrameRecord;
import wattframe.frame.Blend;
import wattframe.render.FrameInput;

/** One live run, which logs each frame as it comes and keeps what is needed to draw some or all of them again. */
public final class RunRecording {
    private final Matrix4dc worldToModel;
    private final boolean everyFrame;
    private final List<RunLog> logs = new ArrayList<>();
    private final List<Drawn> toScore = new ArrayList<>();
    private final List<LoggedFrame> logged = new ArrayList<>();
    private long frames;
    private long lastSecond = -1;
    private Score partialScore = Score.NONE;
    private boolean hasSnapshot;

    /** A frame that is to be scored. */
    record Drawn(long index, double time, int ticks, boolean startsSecond, FrameInput input, Blend blend) {}

    /** Unless every frame is to be scored, the first of each second is. */
    public RunRecording(Matrix4dc modelToWorld, boolean everyFrame) {
        worldToModel = modelToWorld.invert(new Matrix4d());
        this.everyFrame = everyFrame;
    }

    /** A log can be added after the first frame only if every frame is kept, and then it gets those too. */
    public void logTo(RunLog log) {
        logs.add(log);
        logged.forEach(log::add);
    }

    /** It is empty unless every frame is kept. */
    public List<LoggedFrame> frames() {
        return logged;
    }

    /** Returns whether the frame will be scored. The best setting's watts are NaN if they are not known. */
    public boolean add(FrameRecord frame, double predictedBestWatts) {
        LoggedFrame row = LoggedFrame.of(frame, predictedBestWatts, worldToModel);
        logs.forEach(log -> log.add(row));
        boolean startsSecond = (long) frame.time() > lastSecond;
        lastSecond = (long) frame.time();
        if (everyFrame) {
            logged.add(row);
        }
        if (everyFrame || startsSecond) {
            toScore.add(new Drawn(frames, frame.time(), frame.ticks(), startsSecond, frame.input(), frame.blend()));
        }
        frames++;
        return everyFrame || startsSecond;
    }

    List<Drawn> toScore() {
        return toScore;
    }

    boolean keepsEveryFrame() {
        return everyFrame;
    }

    /** A frame's ticks are scored in order, and its score is their mean. */
    void score(Drawn frame, int age, Score score) {
        partialScore = age == 0 ? score : partialScore.toward(score, 1.0 / (age + 1));
        if (age == frame.ticks() - 1) {
            logs.forEach(log -> log.score(frame.index(), frame.ticks(), partialScore));
        }
    }

    boolean hasSnapshot() {
        return hasSnapshot;
    }

    void keep(Snapshot moment) {
        hasSnapshot = true;
        logs.forEach(log -> log.keep(moment));
    }
}
