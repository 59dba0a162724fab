package wattframe.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.calibrate.Models;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.governor.Goal;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.FrameCost;
import wattframe.render.Effects;
import wattframe.render.Foveation;
import wattframe.report.Scatter;
import wattframe.report.Summary;
import wattframe.survey.Replay;
import wattframe.survey.Survey;
import wattframe.survey.SurveyTable;

/** Flies policies against a survey, on the shipped models scaled by the survey's probe. It needs no OpenGL. */
public final class ReplayBenchmark implements AutoCloseable {
    private final Replay replay;
    private final Models models;
    private final PolicyFactory contenders;
    private final RunConditions conditions;

    /** The seconds are cut to the length of the survey's path. */
    public ReplayBenchmark(SurveyTable table, Path shippedModels, double framesPerSecond, double seconds, long seed) {
        Survey survey = table.survey();
        replay = new Replay(table, framesPerSecond);
        FrameCost probe = table.probe();
        models = Models.forProcessor(
                shippedModels, new FrameCost(probe.workSeconds(), probe.busySeconds() / replay.speedUp()));
        contenders = new PolicyFactory(models, framesPerSecond, replay.idleWatts(), replay);
        conditions = new RunConditions(
                survey.scene(),
                survey.size(),
                framesPerSecond,
                Math.min(seconds, survey.seconds()),
                seed,
                survey.renderer(),
                survey.driver(),
                CpuTimeMeter.NAME,
                WattKind.ESTIMATED,
                null,
                Foveation.NONE,
                false,
                replay.idleWatts(),
                true,
                List.of());
    }

    public RunConditions conditions() {
        return conditions;
    }

    public PolicyFactory contenders() {
        return contenders;
    }

    public double meanWatts(Setting setting) {
        return replay.mean(conditions.seconds(), time -> replay.watts(time, setting.asBlend()));
    }

    public double meanError(Setting setting) {
        return replay.mean(conditions.seconds(), time -> replay.table().error(time, setting.asBlend()));
    }

    /** Unless it is metered, the governor flies on its models alone. */
    public Run fly(NamedPolicy contender, @Nullable String budget, Goal goal, boolean metered) {
        List<LoggedFrame> frames =
                replay.fly(contender.governor().apply(goal), conditions.seconds(), conditions.seed(), metered).stream()
                        .map(step -> new LoggedFrame(
                                step.time(),
                                step.blend(),
                                step.decision(),
                                step.decisionSeconds(),
                                step.watts(),
                                Double.NaN,
                                step.busySeconds(),
                                Score.ofError(step.error()),
                                null,
                                null))
                        .toList();
        return new Run(contender.name(), contender.fixed(), budget, goal, frames, null);
    }

    /** With no relative figures, and naming no files. */
    public Summary.Run measure(Run run) {
        return new Summariser(conditions, List.of(run)).row(run, "", null);
    }

    public Summary write(Path out, List<Run> runs) {
        ResultFolder folder = new ResultFolder(out, conditions);
        folder.addScatter(Scatter.of(
                Effects.SPACE, Scatter.Source.SURVEYED, conditions.kind(), this::meanWatts, this::meanError));
        Goal free = Goal.budget(Effects.SPACE, Double.POSITIVE_INFINITY);
        Stream.of(PolicyName.MAX, PolicyName.MIN)
                .forEach(name -> folder.addBaseline(fly(contenders.named(name), null, free, false)));
        return folder.write(runs, true);
    }

    @Override
    public void close() {
        models.close();
    }
}
