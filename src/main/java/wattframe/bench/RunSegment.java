package wattframe.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import wattframe.engine.FrameRecord;
import wattframe.engine.MeteredRenderer;
import wattframe.governor.Goal;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.task.Progress;

/** The frames of an interactive run that share a scene, a size, a policy and a goal, timed from the first of them. */
final class RunSegment {
    final Scenario scenario;
    final Size size;

    private final NamedPolicy contender;
    private final Goal goal;
    private final double start;
    private final RunRecording flight;
    private double seconds;

    RunSegment(Scenario scenario, Size size, NamedPolicy contender, Goal goal, double start) {
        this.scenario = scenario;
        this.size = size;
        this.contender = contender;
        this.goal = goal;
        this.start = start;
        flight = newFlight();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two scenes by value would walk all of their meshes.
    boolean isOf(Scenario otherScenario, Size otherSize) {
        return scenario == otherScenario && size.equals(otherSize);
    }

    boolean isOf(Scenario otherScenario, Size otherSize, NamedPolicy otherPolicy, Goal otherGoal) {
        return isOf(otherScenario, otherSize) && contender.equals(otherPolicy) && goal.equals(otherGoal);
    }

    double seconds() {
        return seconds;
    }

    void add(FrameRecord frame) {
        seconds = Math.round((frame.time() - start) * scenario.framesPerSecond()) / scenario.framesPerSecond();
        flight.add(new FrameRecord(
                seconds, frame.camera(), frame.blend(), frame.decision(), frame.decisionSeconds(), frame.metered()));
    }

    /** Only the first frame of each second, so that nobody waits as long again for the window to close. */
    void score(MeteredRenderer rig, Progress progress) {
        List<FrameRecord> frames = flight.frames();
        int[] chosen = IntStream.range(0, frames.size())
                .filter(i -> i == 0
                        || (long) frames.get(i).time()
                                > (long) frames.get(i - 1).time())
                .toArray();
        RunRecording sparse = newFlight();
        Arrays.stream(chosen).forEach(i -> sparse.add(frames.get(i)));
        Scenario flown =
                new Scenario(scenario.loaded(), scenario.path(), seconds, scenario.framesPerSecond(), scenario.seed());
        try (Scorer scorer = new Scorer(rig, flown)) {
            scorer.score(List.of(sparse), progress, () -> {});
        }
        Run scored = sparse.asRun(contender, null, goal);
        for (int i = 0; i < chosen.length; i++) {
            flight.score(chosen[i], scored.frames().get(i).score());
        }
        if (scored.still() != null) {
            flight.keep(scored.still());
        }
    }

    Run asRun() {
        double watts = goal.budgetWatts();
        return flight.asRun(contender, Double.isFinite(watts) ? Decimal.format("%.2fW", watts) : null, goal);
    }

    private RunRecording newFlight() {
        return new RunRecording(scenario.loaded().modelToWorld().invert(new Matrix4d()));
    }
}
