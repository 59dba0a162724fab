package wattframe.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.calibrate.Models;
import wattframe.engine.ControlLoop;
import wattframe.engine.FrameListener;
import wattframe.engine.FramePacer;
import wattframe.engine.FrameRecord;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.frame.WattKind;
import wattframe.governor.Goal;
import wattframe.governor.Reason;
import wattframe.io.Decimal;
import wattframe.meter.CpuTimeMeter;
import wattframe.report.Results;
import wattframe.report.Scatter;
import wattframe.report.Summary;
import wattframe.results.LoggedFrame;
import wattframe.results.OutputFolder;
import wattframe.results.ResultFolder;
import wattframe.results.Run;
import wattframe.results.RunConditions;
import wattframe.results.Score;
import wattframe.results.Summariser;
import wattframe.session.Budget;
import wattframe.session.GoalOptions;
import wattframe.session.NamedPolicy;
import wattframe.session.PolicyFactory;
import wattframe.session.PolicyName;
import wattframe.survey.Survey;
import wattframe.survey.SurveyTable;
import wattframe.survey.SurveyedDevice;
import wattframe.survey.SurveyedFrames;
import wattframe.task.Progress;

/** Runs policies against a survey, on the models of its renderer scaled by its probe. It needs no OpenGL. */
public final class ReplayBenchmark implements AutoCloseable {
    private final SurveyTable table;
    private final SurveyedDevice device;
    private final PolicyFactory policies;
    private final RunConditions conditions;
    private final Progress progress;

    private record Aim(@Nullable String budget, Goal goal) {}

    /** The seconds are cut to the length of the survey's path. */
    public ReplayBenchmark(
            SurveyTable table,
            Path shippedModels,
            double framesPerSecond,
            double seconds,
            long seed,
            Progress progress) {
        this.table = table;
        this.progress = progress;
        Survey survey = table.survey();
        device = new SurveyedDevice(table, framesPerSecond);
        Models models = new Models(table.space(), Models.folderFor(shippedModels, survey.shaders(), progress), null);
        models.scaleToProcessor(device.probe());
        policies = new PolicyFactory(
                models, framesPerSecond, device.idleWatts(), 0, table.heldEffect(), device, UnaryOperator.identity());
        conditions = new RunConditions(
                survey.scene(),
                survey.size(),
                framesPerSecond,
                Math.min(seconds, survey.seconds()),
                null,
                seed,
                survey.renderer(),
                survey.driver(),
                survey.backend(),
                CpuTimeMeter.NAME,
                WattKind.ESTIMATED,
                null,
                null,
                false,
                device.idleWatts(),
                policies.restingWatts(),
                null,
                true,
                List.of());
    }

    public RunConditions conditions() {
        return conditions;
    }

    public PolicyFactory policies() {
        return policies;
    }

    public double meanWatts(Setting setting) {
        return device.mean(conditions.seconds(), time -> device.watts(time, setting.asBlend()));
    }

    public double meanError(Setting setting) {
        return device.mean(conditions.seconds(), time -> table.error(time, setting.asBlend()));
    }

    /**
     * Flies every policy under every goal, and writes the results. If it is ever asked to stop, it writes what it has
     * and throws {@link CancellationException}.
     */
    public Results run(BenchRequest request, OutputFolder out, BooleanSupplier stopRequested) {
        request.goals().requireSuiting(conditions.framesPerSecond());
        SettingSpace space = table.space();
        double idle = conditions.idleWatts();
        progress.note(Decimal.format(
                "Replaying %s at %s: idle is %.2f W, and the settings span %.2f to %.2f W estimated.",
                conditions.scene(), conditions.size(), idle, meanWatts(space.cheapest()), meanWatts(space.best())));
        ResultFolder folder = out.open(conditions);
        folder.addScatter(
                Scatter.of(space, Scatter.Source.SURVEYED, conditions.kind(), this::meanWatts, this::meanError));
        Goal free = Goal.budget(space, Double.POSITIVE_INFINITY);
        Stream.of(PolicyName.MAX, PolicyName.MIN)
                .forEach(name -> folder.addBaseline(fly(policies.named(name), null, free, false)));
        List<NamedPolicy> flown = policies.all(request.policies(), request.settings());
        List<Aim> aims = aims(request.goals());
        long ticks = (long) Math.ceil(conditions.seconds() * conditions.framesPerSecond());
        try (Progress.Bar bar = progress.start("Replaying", ticks * flown.size() * aims.size())) {
            Predicate<FrameRecord> goesOn = frame -> {
                IntStream.range(0, frame.ticks()).forEach(tick -> bar.step());
                folder.offerCheckpoint();
                return !stopRequested.getAsBoolean();
            };
            for (Aim aim : aims) {
                for (NamedPolicy policy : flown) {
                    folder.add(fly(policy, aim.budget(), aim.goal(), true, goesOn));
                    if (stopRequested.getAsBoolean()) {
                        throw new CancellationException();
                    }
                }
            }
        } catch (RuntimeException stopped) {
            folder.writeStopped();
            throw stopped;
        }
        return folder.write(true);
    }

    private List<Aim> aims(GoalOptions goals) {
        SettingSpace space = table.space();
        double idle = conditions.idleWatts();
        List<Aim> aims = new ArrayList<>();
        for (Budget budget : goals.budgets()) {
            Goal goal = goals.within(space, budget.watts(idle, () -> meanWatts(space.best()) - idle));
            progress.note(budget.describe(goal, conditions.kind().label(), this::meanWatts));
            aims.add(new Aim(budget.asTyped(), goal));
        }
        return aims.isEmpty() ? List.of(new Aim(null, goals.withoutBudget(space))) : aims;
    }

    /** In a run that is not metered, the governor relies on its models alone. */
    public Run fly(NamedPolicy policy, @Nullable String budget, Goal goal, boolean metered) {
        return fly(policy, budget, goal, metered, frame -> true);
    }

    private Run fly(
            NamedPolicy policy, @Nullable String budget, Goal goal, boolean metered, Predicate<FrameRecord> goesOn) {
        List<LoggedFrame> frames = new ArrayList<>();
        try (ControlLoop loop = new ControlLoop(
                new SurveyedFrames(device, conditions.seed(), metered),
                FrameListener.NONE,
                new FramePacer(conditions.framesPerSecond(), false),
                policy.governor().apply(goal),
                table.inputAt(0),
                progress)) {
            loop.runWhile(conditions.seconds(), table::inputAt, frame -> {
                frames.add(logged(frame));
                return goesOn.test(frame);
            });
        }
        // Nobody is watching these frames, and the figures of the fallback setting would pass for the policy's.
        if (frames.stream().anyMatch(frame -> frame.decision().reason() == Reason.GOVERNOR_FAILED)) {
            throw new IllegalStateException("the governor stopped during the replay of " + policy.name());
        }
        if (frames.stream().anyMatch(frame -> Double.isNaN(frame.score().error()))) {
            progress.note(policy.name() + " is not scored, since it skipped frames and the survey has no"
                    + " stale pictures; 'wattframe survey' adds them");
            frames.replaceAll(frame -> frame.withScore(Score.NONE));
        }
        return new Run(policy.under(budget, goal), frames);
    }

    private LoggedFrame logged(FrameRecord frame) {
        return new LoggedFrame(
                frame.time(),
                frame.ticks(),
                frame.blend(),
                frame.decision(),
                frame.decisionSeconds(),
                frame.metered().watts(),
                Double.NaN,
                Double.NaN,
                frame.metered().drawn().cost().busySeconds(),
                Score.ofError(errorOverTicks(frame)),
                null,
                null);
    }

    private double errorOverTicks(FrameRecord frame) {
        return IntStream.range(0, frame.ticks())
                .mapToDouble(tick -> tick / conditions.framesPerSecond())
                .map(age -> table.error(frame.time() + age, frame.blend(), age))
                .average()
                .orElseThrow();
    }

    /** Returns a run's figures, with none that are relative, and naming no files. */
    public Summary.Run measure(Run run) {
        return Summariser.measure(run, conditions);
    }

    @Override
    public void close() {
        policies.models().close();
    }
}
