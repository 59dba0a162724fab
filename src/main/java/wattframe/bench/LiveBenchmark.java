package wattframe.bench;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wattframe.calibrate.Calibration;
import wattframe.calibrate.CalibrationFailure;
import wattframe.calibrate.Profile;
import wattframe.clocks.ClockController;
import wattframe.engine.Approach;
import wattframe.engine.ControlLoop;
import wattframe.engine.FramePacer;
import wattframe.engine.PathForecast;
import wattframe.engine.Presenter;
import wattframe.engine.Statistics;
import wattframe.frame.ErrorSample;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.report.Results;
import wattframe.report.Scatter;
import wattframe.results.LoggedFrame;
import wattframe.results.OutputFolder;
import wattframe.results.ResultFolder;
import wattframe.results.Run;
import wattframe.results.RunLog;
import wattframe.results.RunRecording;
import wattframe.results.Scorer;
import wattframe.session.Budget;
import wattframe.session.DeviceOptions;
import wattframe.session.DisplayOptions;
import wattframe.session.Installation;
import wattframe.session.ModeOptions;
import wattframe.session.NamedPolicy;
import wattframe.session.PolicyName;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.Progress;

/**
 * Runs each policy under each budget, scores the runs, and writes the results. If it is stopped early, it writes what
 * it has.
 */
public final class LiveBenchmark {
    private final Session session;
    private final Scenario scenario;
    private final BenchRequest request;
    private final ResultFolder folder;
    private final Map<Setting, RunRecording> fixedRecordings = new HashMap<>();
    private final Set<RunRecording> listed = new LinkedHashSet<>();
    private BooleanSupplier stopRequested = () -> false;

    /**
     * Where and how a benchmark is run.
     *
     * @param calibrates whether a device with no profile is calibrated first, if any policy needs its models
     */
    public record Options(
            DeviceOptions device,
            ModeOptions mode,
            DisplayOptions display,
            boolean managesClocks,
            boolean calibrates) {}

    private LiveBenchmark(Session session, BenchRequest request, OutputFolder out) {
        this.session = session;
        this.request = request;
        scenario = session.scenario();
        folder = out.open(session.conditions(scenario, session.viewport().size()));
        folder.addScatter(predictedScatter());
    }

    /**
     * Opens the device and runs a whole benchmark.
     *
     * @param scenarioAt gives the scenario for the frame rate that is chosen
     * @param stopWatcher called when there starts to be something to save; if what it gives is ever true, this throws
     *     {@link CancellationException}
     * @param advice takes a sentence on the clocks that were advised in each run
     */
    public static Results run(
            Installation installation,
            Options options,
            DoubleFunction<Scenario> scenarioAt,
            BenchRequest request,
            OutputFolder out,
            Supplier<BooleanSupplier> stopWatcher,
            Consumer<String> advice,
            Progress progress) {
        try (RenderDevice device = RenderDevice.offscreen(installation, options.device(), progress)) {
            ModeOptions.Mode mode = options.mode().suiting(device.renderer().gl(), ModeOptions.PAPER, progress);
            request.goals().requireSuiting(mode.framesPerSecond());
            // A size that the device cannot draw is refused now, and not after two minutes of calibration.
            device.renderer().viewport().resize(mode.size());
            ClockController clocks = device.openClocks(mode.framesPerSecond(), options.managesClocks());
            Profile profile = device.findProfile();
            if (profile == null
                    && options.calibrates()
                    && !request.policies().stream().allMatch(PolicyName::isFixed)) {
                progress.note("This device has no profile, so it is calibrated first: two minutes, once."
                        + " --no-calibrate skips that.");
                try {
                    profile = device.calibrate(Calibration.Effort.USUAL);
                    progress.note(profile.card().describe());
                } catch (CalibrationFailure failure) {
                    progress.note("warning: " + failure.getMessage() + ". This benchmark uses the shipped models.");
                }
            }
            try (Session session = new Session(
                    device,
                    scenarioAt.apply(mode.framesPerSecond()),
                    new Session.Options(mode.size(), profile, true, options.display(), clocks, Presenter.NONE))) {
                return new LiveBenchmark(session, request, out).run(stopWatcher.get(), advice);
            }
        }
    }

    private Results run(BooleanSupplier stop, Consumer<String> advice) {
        stopRequested = stop;
        boolean finished = false;
        try {
            List<Budget> budgets = request.goals().budgets();
            if (budgets.isEmpty()) {
                enterAll(null, request.goals().withoutBudget(session.space()), advice);
            }
            for (Budget budget : budgets) {
                enterAll(
                        budget.asTyped(),
                        session.resolve(budget, request.goals(), () -> measureFullScaleWatts(advice)),
                        advice);
            }
            new Scorer(session.viewport(), scenario.seconds(), scenario.framesPerSecond(), scenario::inputAt)
                    .score(List.copyOf(listed), session.progress(), this::afterStep);
            finished = true;
        } finally {
            if (!finished) {
                folder.writeStopped();
            }
        }
        return folder.write(true);
    }

    private void enterAll(@Nullable String budget, Goal goal, Consumer<String> advice) {
        for (NamedPolicy policy : session.policies().all(request.policies(), request.settings())) {
            listed.add(enter(policy, budget, goal, advice));
        }
    }

    /** This run is reused if its setting is also benchmarked. */
    private double measureFullScaleWatts(Consumer<String> advice) {
        Setting setting = session.fullScale();
        NamedPolicy policy = session.policies().holding(setting.isBest() ? "max" : "fixed", setting);
        Goal free = Goal.budget(session.space(), Double.POSITIVE_INFINITY);
        // The run is listed while it is flown, so that an interruption keeps it.
        List<LoggedFrame> frames = enter(policy, null, free, advice).frames();
        folder.removeLast();
        folder.addBaseline(new Run(policy.under(null, free), frames));
        return Statistics.mean(frames.stream().mapToDouble(LoggedFrame::watts));
    }

    private RunRecording enter(NamedPolicy policy, @Nullable String budget, Goal goal, Consumer<String> advice) {
        RunRecording fresh = new RunRecording(scenario.loaded().modelToWorld(), true);
        RunRecording recording =
                policy.fixed() == null ? fresh : fixedRecordings.computeIfAbsent(policy.fixed(), setting -> fresh);
        RunLog log = new RunLog(policy.under(budget, goal), scenario.framesPerSecond());
        recording.logTo(log);
        folder.add(log);
        if (!recording.frames().isEmpty()) {
            return recording;
        }
        FramePacer pacer =
                new FramePacer(scenario.framesPerSecond(), session.renderer().needsRealTime());
        Governor governor = policy.governor().apply(goal);

        try (ControlLoop loop = session.startLoop(governor, pacer, scenario.inputAt(0), session.clocks());
                Progress.Bar bar = session.progress()
                        .start(policy.name(), (long) Math.ceil(scenario.seconds() * scenario.framesPerSecond()))) {
            // Starting a loop is heavy work too, so this comes after it.
            session.settle();
            loop.run(scenario.seconds(), scenario::inputAt, frame -> {
                recording.add(frame, session.wattsAtMax(loop.prospects()));
                IntStream.range(0, frame.ticks()).forEach(tick -> bar.step());
                afterStep();
            });
        }
        String title = policy.name() + (budget == null ? "" : " at " + budget);
        session.clocks().takeSummary().ifPresent(words -> advice.accept(title + ": " + words));
        if (session.followIdle(governor) > 0) {
            session.progress()
                    .note("Budgets and results still count from the first idle;"
                            + " for true ones, run this again on a quiet machine.");
        }
        return recording;
    }

    /** Returns what the models expect of every setting, averaged over views along the path. */
    private Scatter predictedScatter() {
        // The model works from one measured error, and the middle setting's is the nearest to all the others.
        Setting measured = session.space().parse("mid");
        double[] means = new double[session.space().size()];
        float[] errors = new float[means.length];
        List<Approach> views = PathForecast.views(scenario.path(), scenario.seconds());
        for (Approach view : views) {
            FrameStats stats = session.renderer().preview(view, measured);
            session.policies()
                    .models()
                    .hint()
                    .predict(
                            stats,
                            new ErrorSample(measured, session.renderer().errorOfPreview(view.input(), measured)),
                            errors);
            Arrays.setAll(means, i -> means[i] + errors[i] / views.size());
        }
        return Scatter.of(
                session.space(),
                Scatter.Source.PREDICTED,
                session.renderer().meter().kind(),
                session::predictedWatts,
                setting -> setting.isBest() ? 0 : means[setting.index()]);
    }

    private void afterStep() {
        if (stopRequested.getAsBoolean()) {
            throw new CancellationException();
        }
        folder.offerCheckpoint();
    }
}
