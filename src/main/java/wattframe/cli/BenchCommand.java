package wattframe.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import wattframe.asset.LoadedScene;
import wattframe.bench.Benchmark;
import wattframe.bench.NamedPolicy;
import wattframe.bench.PolicyName;
import wattframe.bench.PredictedScatter;
import wattframe.bench.ReplayBenchmark;
import wattframe.bench.ResultFolder;
import wattframe.bench.RunConditions;
import wattframe.bench.Scenario;
import wattframe.calibrate.Calibration;
import wattframe.calibrate.Device;
import wattframe.calibrate.Profile;
import wattframe.calibrate.ProfileStore;
import wattframe.clocks.ClockedMeter;
import wattframe.engine.Budget;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.meter.CpuTimeMeter;
import wattframe.report.Report;
import wattframe.report.Summary;
import wattframe.report.Verdict;
import wattframe.scene.CameraPath;
import wattframe.survey.Survey;
import wattframe.survey.SurveyTable;
import wattframe.task.BadInputException;
import wattframe.window.Context;

/** {@code wattframe bench}. */
@Command(
        name = "bench",
        description = "Flies a camera path under each policy and budget, and records power and image error.",
        footer = "%nExample:%n  wattframe bench hall --budget 50%% --policy adaptive,powernet,max,min --seconds"
                + " 20 --out out")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
final class BenchCommand implements Callable<Integer> {
    static final String POLICY_HELP = "${COMPLETION-CANDIDATES}. Default: adaptive.";
    static final ModeArguments.Mode PAPER_MODE = new ModeArguments.Mode(new Size(1280, 720), 30);

    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "SCENE", arity = "0..1", description = SceneArguments.DESCRIPTION)
    private @Nullable String scene;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Fly against a survey, in seconds and with no OpenGL. It stands for the SCENE.")
    private @Nullable Path survey;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write the results.")
    private Path out;

    @Mixin
    private GoalArguments goals;

    @Option(names = "--policy", paramLabel = "P", split = ",", description = POLICY_HELP)
    private List<PolicyName> policies = List.of();

    @Option(names = "--setting", paramLabel = "S", description = "Also hold this setting, as the policy 'fixed'.")
    private List<Setting> settings = List.of();

    @Option(
            names = "--path",
            paramLabel = "FILE",
            description = "A camera path file, or the name of one of the scene's paths.")
    private @Nullable String path;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "Cut the path short.")
    private @Nullable Double seconds;

    @Option(
            names = "--no-calibrate",
            description = "On an unknown device, use the shipped model instead of calibrating first.")
    private boolean noCalibrate;

    @Option(
            names = "--check",
            description = "Exit with 4 if a policy was over its budget for more than 1%% of the time.")
    private boolean check;

    @Mixin
    private ModeArguments modes;

    @Mixin
    private MeterArguments device;

    @Mixin
    private ClocksArguments clocks;

    @Mixin
    private DisplayArguments display;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        Console console = main.console();
        List<PolicyName> names = policies.isEmpty() && (settings.isEmpty() || goals.count() > 0)
                ? List.of(PolicyName.ADAPTIVE)
                : policies;
        goals.check(names, survey != null);
        if (check && goals.budgets().isEmpty()) {
            throw new BadInputException("--check tells whether a budget was held, so it needs --budget");
        }
        if (survey != null && clocks.manage) {
            throw new BadInputException("a replay has no clocks, so --manage-clocks does not apply");
        }
        display.checkOffscreen();
        if (survey != null) {
            if (display.isOn()) {
                throw new BadInputException("a replay draws no pictures, so it takes neither --display nor --foveate");
            }
            return conclude(replay(SurveyTable.read(survey), names), console);
        }
        if (scene == null) {
            throw new BadInputException("give a SCENE to fly, or a survey with --replay");
        }
        device.meter = goals.meter(device.meter);
        LoadedScene loaded = sceneArguments.load(scene, console);
        CameraPath flown = loaded.path(path);
        double length = length(flown);
        AtomicFile.requireWritable(out);
        // Outermost, so that the process outlives the saving of an interrupted run and the closing of the driver.
        try (Interruption interruption = new Interruption()) {
            try {
                return conclude(flyLive(loaded, flown, length, names, interruption), console);
            } catch (CancellationException e) {
                console.note("Interrupted. What was measured is in " + out + ".");
                return ExitCode.INTERRUPTED;
            }
        }
    }

    private Summary replay(SurveyTable table, List<PolicyName> names) {
        Survey recorded = table.survey();
        if (scene != null && !scene.replaceAll(".*[/\\\\]|\\.[^./\\\\]*$", "").equals(recorded.scene())) {
            throw new BadInputException(survey + " is a survey of " + recorded.scene() + ", not of " + scene);
        }
        ModeArguments.Mode mode = modes.choose(new ModeArguments.Mode(recorded.size(), PAPER_MODE.framesPerSecond()));
        boolean otherMeter = device.meter != null && !device.meter.equalsIgnoreCase(CpuTimeMeter.NAME);
        if (path != null || otherMeter || !mode.size().equals(recorded.size())) {
            throw new BadInputException(
                    "a replay has its survey's path, size and meter, so --path, --size and --meter cannot differ");
        }
        AtomicFile.requireWritable(out);
        double length = seconds == null ? recorded.seconds() : seconds;
        try (ReplayBenchmark benchmark =
                new ReplayBenchmark(table, Installation.models(), mode.framesPerSecond(), length, device.seed)) {
            return benchmark.write(
                    out,
                    new ReplayRun(benchmark, goals, main.console())
                            .fly(benchmark.contenders().all(names, settings)));
        }
    }

    private Summary flyLive(
            LoadedScene loaded, CameraPath flown, double length, List<PolicyName> names, Interruption interruption) {
        Console console = main.console();
        try (Context context = Context.offscreen(device.gpu);
                ClockedMeter meter = clocks.around(device.open(context.gl(), console), context.gl(), console)) {
            ModeArguments.Mode mode = modes.choose(context.gl(), PAPER_MODE, console);
            Scenario scenario = new Scenario(loaded, flown, length, mode.framesPerSecond(), device.seed);
            try (MeteredRenderer rig = new MeteredRenderer(context.gl(), mode.size(), meter, console);
                    Setup setup =
                            new Setup(rig, profile(rig, names, console), scenario, () -> {}, console, true, display)) {
                ResultFolder folder = new ResultFolder(out, RunConditions.live(rig, scenario, setup.idleWatts));
                folder.addScatter(PredictedScatter.along(rig, scenario, setup::predictedWatts, setup.quality()));
                try (Benchmark benchmark = new Benchmark(rig, scenario, folder, interruption.watch(), console)) {
                    enterAll(benchmark, setup, names, meter, mode.framesPerSecond());
                    return benchmark.finish();
                }
            }
        }
    }

    private int conclude(Summary summary, Console console) {
        SummaryTable.lines(summary).forEach(console::result);
        console.result(Verdict.of(summary));
        console.note("The results are in " + out + "; open " + out.resolve(Report.PAGE) + ".");
        return check ? BudgetCheck.exitCode(summary, console) : ExitCode.DONE;
    }

    private @Nullable Profile profile(MeteredRenderer rig, List<PolicyName> names, Console console) {
        ProfileStore store = Installation.profiles();
        Optional<Profile> stored = store.find(Device.of(rig), console);
        if (stored.isPresent() || noCalibrate || names.stream().allMatch(name -> name.fixed() != null)) {
            return stored.orElse(null);
        }
        console.note(
                "This device has no profile, so it is calibrated first: two minutes, once. --no-calibrate skips that.");
        Profile profile = new Calibration(rig, device.seed, Calibration.Effort.USUAL, console).run(store);
        console.note(CalibrateCommand.describe(profile.card()));
        return profile;
    }

    private void enterAll(Benchmark benchmark, Setup setup, List<PolicyName> names, ClockedMeter meter, double rate) {
        ClocksArguments.Flights flights = new ClocksArguments.Flights(benchmark, meter, rate, main.console());
        List<NamedPolicy> contenders = setup.contenders.all(names, settings);
        List<Budget> budgets = goals.budgets();
        if (budgets.isEmpty()) {
            contenders.forEach(contender -> flights.enter(contender, null, goals.withoutBudget()));
        }
        for (Budget budget : budgets) {
            Goal goal = setup.resolve(
                    budget,
                    goals,
                    () -> benchmark.measureWatts(setup.contenders.holding(
                                    setup.fullScale().isBest() ? "max" : "fixed", setup.fullScale()))
                            - setup.idleWatts);
            contenders.forEach(contender -> flights.enter(contender, budget.asTyped(), goal));
        }
    }

    private double length(CameraPath flown) {
        if (flown.seconds() > 0) {
            return seconds == null ? flown.seconds() : Math.min(seconds, flown.seconds());
        }
        if (seconds == null) {
            throw new BadInputException("the path is a still camera, so --seconds must say how long to hold it");
        }
        return seconds;
    }
}
