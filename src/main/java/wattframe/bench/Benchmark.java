package wattframe.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import wattframe.engine.ControlLoop;
import wattframe.engine.FramePacer;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.render.Effects;
import wattframe.report.Summary;
import wattframe.task.Progress;

/**
 * Flies each contender under each budget, scores the flights, and writes the results. If it is closed before it has
 * finished, it writes what it has.
 */
public final class Benchmark implements AutoCloseable {
    private final MeteredRenderer rig;
    private final Scenario scenario;
    private final ResultFolder folder;
    private final Checkpoints checkpoints;
    private final BooleanSupplier stopRequested;
    private final Progress progress;
    private final Map<Setting, RunRecording> fixedFlights = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private boolean finished;

    private record Entry(NamedPolicy contender, @Nullable String budget, Goal goal, RunRecording flight) {
        Run asRun() {
            return flight.asRun(contender, budget, goal);
        }
    }

    /**
     * The course's scene must be loaded in the rig.
     *
     * @param stopRequested asked after every frame; if so, the method at work throws {@link CancellationException}
     */
    public Benchmark(
            MeteredRenderer rig,
            Scenario scenario,
            ResultFolder folder,
            BooleanSupplier stopRequested,
            Progress progress) {
        this.rig = rig;
        this.scenario = scenario;
        this.folder = folder;
        this.stopRequested = stopRequested;
        this.progress = progress;
        checkpoints = new Checkpoints(folder, progress);
    }

    /** The mean power of a fixed setting, idle included. Its flight serves again if it is also entered. */
    public double measureWatts(NamedPolicy fixed) {
        // It is listed while it flies, so that an interruption keeps it.
        enter(fixed, null, Goal.budget(Effects.SPACE, Double.POSITIVE_INFINITY));
        Run run = entries.remove(entries.size() - 1).asRun();
        folder.addBaseline(run);
        return RunMetrics.mean(run.frames(), LoggedFrame::watts);
    }

    /** The budget is as it was typed, or null if the goal has none. */
    public void enter(NamedPolicy contender, @Nullable String budget, Goal goal) {
        Setting fixed = contender.fixed();
        RunRecording flight = fixed == null ? newFlight() : fixedFlights.computeIfAbsent(fixed, setting -> newFlight());
        entries.add(new Entry(contender, budget, goal, flight));
        if (flight.frames().isEmpty()) {
            fly(contender, goal, flight);
        }
    }

    public Summary finish() {
        try (Scorer scorer = new Scorer(rig, scenario)) {
            scorer.score(entries.stream().map(Entry::flight).distinct().toList(), progress, this::afterStep);
        }
        finished = true;
        checkpoints.await();
        return folder.write(runs(), true);
    }

    private RunRecording newFlight() {
        return new RunRecording(scenario.loaded().modelToWorld().invert(new Matrix4d()));
    }

    private void fly(NamedPolicy contender, Goal goal, RunRecording flight) {
        FramePacer pacer =
                new FramePacer(scenario.framesPerSecond(), rig.meter().needsRealTime());
        try (ControlLoop engine = new ControlLoop(
                        rig,
                        pacer,
                        contender.governor().apply(goal),
                        scenario.path().at(0),
                        progress);
                Progress.Bar bar = progress.start(
                        contender.name(), (long) Math.ceil(scenario.seconds() * scenario.framesPerSecond()))) {
            for (double now = pacer.awaitTick(); now < scenario.seconds(); now = pacer.awaitTick()) {
                flight.add(engine.frame(now, scenario.path().at(now), () -> {}));
                bar.step();
                afterStep();
            }
        }
    }

    private void afterStep() {
        if (stopRequested.getAsBoolean()) {
            throw new CancellationException();
        }
        checkpoints.offer(this::runs);
    }

    private List<Run> runs() {
        return entries.stream()
                .map(Entry::asRun)
                .filter(run -> !run.frames().isEmpty())
                .toList();
    }

    @Override
    public void close() {
        checkpoints.await();
        if (!finished && !runs().isEmpty()) {
            folder.write(runs(), false);
        }
    }
}
