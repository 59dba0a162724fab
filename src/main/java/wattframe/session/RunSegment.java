package wattframe.session;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import wattframe.engine.FrameRecord;
import wattframe.governor.Goal;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.view.Viewport;
import wattframe.results.RunLog;
import wattframe.results.RunRecording;
import wattframe.results.Scorer;
import wattframe.scene.CameraPath;
import wattframe.task.Progress;

/** The frames of an interactive run that share a scene, a size, a policy and a goal, timed from the first of them. */
final class RunSegment {
    final Scenario scenario;
    final Size size;
    final RunLog log;
    private final NamedPolicy policy;
    private final Goal goal;
    private final double start;
    private final RunRecording recording;
    /** These are the frames on either side of the ticks that will be scored though they drew no frame. */
    private final NavigableMap<Double, FrameInput> inputs = new TreeMap<>();

    private boolean wantsNextInput;
    private double seconds;

    RunSegment(Scenario scenario, Size size, NamedPolicy policy, Goal goal, double start) {
        this.scenario = scenario;
        this.size = size;
        this.policy = policy;
        this.goal = goal;
        this.start = start;
        double watts = goal.budgetWatts();
        log = new RunLog(
                policy.under(Double.isFinite(watts) ? Decimal.format("%.2fW", watts) : null, goal),
                scenario.framesPerSecond());
        recording = new RunRecording(scenario.loaded().modelToWorld(), false);
        recording.logTo(log);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two scenes by value would walk all of their meshes.
    boolean isOf(Scenario otherScenario, Size otherSize) {
        return scenario == otherScenario && size.equals(otherSize);
    }

    boolean isUnder(NamedPolicy otherPolicy, Goal otherGoal) {
        return policy.equals(otherPolicy) && goal.equals(otherGoal);
    }

    double seconds() {
        return seconds;
    }

    void add(FrameRecord frame, double predictedBestWatts) {
        seconds = Math.round((frame.time() - start) * scenario.framesPerSecond()) / scenario.framesPerSecond();
        boolean isScored = recording.add(
                new FrameRecord(
                        seconds,
                        frame.ticks(),
                        frame.input(),
                        frame.blend(),
                        frame.decision(),
                        frame.decisionSeconds(),
                        frame.metered()),
                predictedBestWatts);
        boolean skipsScoredTicks = isScored && frame.ticks() > 1;
        if (skipsScoredTicks || wantsNextInput) {
            inputs.put(seconds, frame.input());
        }
        wantsNextInput = skipsScoredTicks;
    }

    /** Scores only the first frame of each second, so that nobody waits as long again for the window to close. */
    void score(Viewport viewport, Progress progress) {
        new Scorer(viewport, seconds, scenario.framesPerSecond(), this::inputAt)
                .score(List.of(recording), progress, () -> {});
    }

    /** Goes between the frames on either side. The scene's time is not the run's, since the user may have paused it. */
    private FrameInput inputAt(double time) {
        Map.Entry<Double, FrameInput> before = Objects.requireNonNull(inputs.floorEntry(time));
        Map.Entry<Double, FrameInput> after = inputs.higherEntry(time);
        FrameInput last = before.getValue();
        if (after == null) {
            return last;
        }
        double age = time - before.getKey();
        CameraPath between = new CameraPath(List.of(
                new CameraPath.Key(0, last.camera()),
                new CameraPath.Key(
                        after.getKey() - before.getKey(), after.getValue().camera())));
        double passed = Math.max(0, Math.min(age, after.getValue().time() - last.time()));
        return new FrameInput(between.at(age), last.time() + passed, last.exposureStops(), last.shift());
    }
}
