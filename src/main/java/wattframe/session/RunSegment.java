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
import wattframe.results.Run;
import wattframe.results.RunRecording;
import wattframe.results.Scorer;
import wattframe.scene.CameraPath;
import wattframe.task.Progress;

/** The frames of an interactive run that share a scene, a size, a policy and a goal, timed from the first of them. */
final class RunSegment {
    final Scenario scenario;
    final Size size;
    private final NamedPolicy policy;
    private final Goal goal;
    private final double start;
    private final RunRecording recording;
    private double seconds;

    RunSegment(Scenario scenario, Size size, NamedPolicy policy, Goal goal, double start) {
        this.scenario = scenario;
        this.size = size;
        this.policy = policy;
        this.goal = goal;
        this.start = start;
        recording = new RunRecording(scenario.loaded().modelToWorld());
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

    void add(FrameRecord frame) {
        seconds = Math.round((frame.time() - start) * scenario.framesPerSecond()) / scenario.framesPerSecond();
        recording.add(new FrameRecord(
                seconds,
                frame.ticks(),
                frame.input(),
                frame.blend(),
                frame.decision(),
                frame.decisionSeconds(),
                frame.metered()));
    }

    /** Scores only the first frame of each second, so that nobody waits as long again for the window to close. */
    void score(Viewport viewport, Progress progress) {
        // What was to be seen at a tick that drew no frame is taken from the frames on either side.
        CameraPath flown = new CameraPath(recording.frames().stream()
                .map(frame -> new CameraPath.Key(frame.time(), frame.input().camera()))
                .toList());
        NavigableMap<Double, FrameInput> inputs = new TreeMap<>();
        recording.frames().forEach(frame -> inputs.put(frame.time(), frame.input()));
        new Scorer(viewport, seconds, scenario.framesPerSecond(), time -> inputAt(time, flown, inputs), false)
                .score(List.of(recording), progress, () -> {});
    }

    /** The scene's time is not the run's, since the user may have paused it. */
    private static FrameInput inputAt(double time, CameraPath flown, NavigableMap<Double, FrameInput> inputs) {
        Map.Entry<Double, FrameInput> before = Objects.requireNonNullElse(inputs.floorEntry(time), inputs.firstEntry());
        FrameInput after =
                Objects.requireNonNullElse(inputs.higherEntry(time), before).getValue();
        FrameInput last = before.getValue();
        double passed = Math.max(0, Math.min(time - before.getKey(), after.time() - last.time()));
        return new FrameInput(flown.at(time), last.time() + passed, last.exposureStops());
    }

    Run asRun() {
        double watts = goal.budgetWatts();
        return recording.asRun(
                policy.name(), policy.fixed(), Double.isFinite(watts) ? Decimal.format("%.2fW", watts) : null, goal);
    }
}
