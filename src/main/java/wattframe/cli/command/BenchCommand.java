package wattframe.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.asset.LoadedScene;
import wattframe.bench.BenchRequest;
import wattframe.bench.LiveBenchmark;
import wattframe.bench.ReplayBenchmark;
import wattframe.cli.console.BudgetCheck;
import wattframe.cli.console.ExitCode;
import wattframe.cli.console.Interruption;
import wattframe.cli.console.SummaryTable;
import wattframe.cli.option.Converters;
import wattframe.cli.option.DisplayArguments;
import wattframe.cli.option.GoalArguments;
import wattframe.cli.option.MeterArguments;
import wattframe.cli.option.ModeArguments;
import wattframe.cli.option.PathArguments;
import wattframe.cli.option.SceneArguments;
import wattframe.frame.SettingSpace;
import wattframe.meter.CpuTimeMeter;
import wattframe.report.Report;
import wattframe.report.Results;
import wattframe.report.Verdict;
import wattframe.results.OutputFolder;
import wattframe.session.DisplayOptions;
import wattframe.session.GoalOptions;
import wattframe.session.Installation;
import wattframe.session.ModeOptions;
import wattframe.session.PolicyName;
import wattframe.session.Scenario;
import wattframe.survey.Survey;
import wattframe.survey.SurveyTable;
import wattframe.task.BadInputException;

/** {@code wattframe bench}. */
@Command(
        name = "bench",
        description = "Flies a camera path under each policy and budget, and records power and image error.",
        footer = "%nExample:%n  wattframe bench hall --budget 30%%,70%% --policy adaptive,powernet,max --seconds 20"
                + " --out out")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class BenchCommand extends RenderingCommand {
    static final String POLICY_HELP = "${COMPLETION-CANDIDATES}. Default: adaptive.";
    static final String CLOCKS_HELP =
            "Find the cheapest core and memory clocks by trying them, and restore them at the end. It needs root.";
    private static final List<String> NOT_IN_A_REPLAY = List.of(
            "--upscale",
            "--manage-clocks",
            "--display",
            "--foveate",
            "--path",
            "--tdp",
            "--environment",
            "--scale",
            "--up",
            "--tone-map",
            "--exposure");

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
    private List<String> settings = List.of();

    @Mixin
    private PathArguments path;

    @Option(
            names = "--no-calibrate",
            description = "On an unknown device, use the shipped model instead of calibrating first.")
    private boolean noCalibrate;

    @Option(
            names = "--check",
            description = "Exit with 4 if a policy was over its budget, beyond noise, for more than 1%% of the time.")
    private boolean check;

    @Mixin
    private ModeArguments modes;

    @Mixin
    private MeterArguments device;

    @Option(names = "--manage-clocks", description = CLOCKS_HELP)
    private boolean manageClocks;

    @Mixin
    private DisplayArguments display;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        List<PolicyName> names = policies.isEmpty() && (settings.isEmpty() || goals.count() > 0)
                ? List.of(PolicyName.ADAPTIVE)
                : policies;
        GoalOptions limits = goals.options(names, survey != null);
        if (check && limits.budgets().isEmpty()) {
            throw new BadInputException("--check tells whether a budget was held, so it needs --budget");
        }
        goals.warnOfUnused(names, console());
        return survey == null ? fly(names, limits) : replay(survey, names, limits);
    }

    private int fly(List<PolicyName> names, GoalOptions limits) {
        DisplayOptions shown = display.offscreenOptions();
        if (scene == null) {
            throw new BadInputException("give a SCENE to fly, or a survey with --replay");
        }
        installation().checkForAnyScene(space -> request(names, limits, space));
        device.meter = goals.meter(device.meter);
        LiveBenchmark.Options options =
                new LiveBenchmark.Options(device.options(), modes.options(), shown, manageClocks, !noCalibrate);
        LoadedScene loaded = sceneArguments.load(installation(), scene, console());
        Installation installation = suiting(loaded.scene());
        BenchRequest request = request(names, limits, installation.backend().space());
        DoubleFunction<Scenario> scenarios = path.scenarios(loaded, device.seed, console());
        return intoFolder((folder, interruption) -> LiveBenchmark.run(
                installation, options, scenarios, request, folder, interruption::watch, console()::result, console()));
    }

    private int intoFolder(BiFunction<OutputFolder, Interruption, Results> benchmark) {
        // The interruption is outermost, so that the process outlives the saving of a run and the closing of the
        // driver.
        try (Interruption interruption = new Interruption();
                OutputFolder folder = OutputFolder.claim(out, console())) {
            try {
                return conclude(benchmark.apply(folder, interruption));
            } catch (CancellationException e) {
                console()
                        .note(
                                folder.stillHoldsEarlierResults()
                                        ? "Interrupted. The earlier results in " + out + " are kept."
                                        : "Interrupted. What was measured is in " + out + ".");
                return ExitCode.INTERRUPTED;
            }
        }
    }

    private BenchRequest request(List<PolicyName> names, GoalOptions limits, SettingSpace space) {
        // This finds a mistaken pin or floor before any long work.
        limits.withoutBudget(space);
        return new BenchRequest(
                names,
                settings.stream()
                        .map(text -> Converters.setting(text, space))
                        .distinct()
                        .toList(),
                limits);
    }

    private int replay(Path file, List<PolicyName> names, GoalOptions limits) {
        NOT_IN_A_REPLAY.stream()
                .filter(spec.commandLine().getParseResult()::hasMatchedOption)
                .findFirst()
                .ifPresent(option -> {
                    throw new BadInputException(
                            "a replay draws nothing and has what was surveyed, so " + option + " does not apply");
                });
        // This refuses the options that need --foveate.
        display.offscreenOptions();
        SurveyTable table = SurveyTable.read(file);
        BenchRequest request = request(names, limits, table.space());
        Survey recorded = table.survey();
        if (scene != null && !scene.replaceAll(".*[/\\\\]|\\.[^./\\\\]*$", "").equals(recorded.scene())) {
            throw new BadInputException(survey + " is a survey of " + recorded.scene() + ", not of " + scene);
        }
        ModeOptions.Mode mode =
                modes.options().orElse(new ModeOptions.Mode(recorded.size(), ModeOptions.PAPER.framesPerSecond()));
        boolean otherMeter = device.meter != null && !device.meter.equalsIgnoreCase(CpuTimeMeter.NAME);
        String gpu = device.options().gpu();
        boolean otherGpu =
                gpu != null && !recorded.renderer().toLowerCase(Locale.ROOT).contains(gpu.toLowerCase(Locale.ROOT));
        if (otherGpu || otherMeter || !mode.size().equals(recorded.size())) {
            throw new BadInputException(
                    "a replay has its survey's size, GPU and meter, so --size, --gpu and --meter cannot differ");
        }
        double length = path.cutShort(recorded.seconds(), console());
        return intoFolder((folder, interruption) -> {
            try (ReplayBenchmark benchmark = new ReplayBenchmark(
                    table,
                    installation().models(recorded.backend()),
                    mode.framesPerSecond(),
                    length,
                    device.seed,
                    console())) {
                return benchmark.run(request, folder, interruption.watch());
            }
        });
    }

    private int conclude(Results results) {
        SummaryTable.lines(results.summary()).forEach(console()::result);
        Verdict.lines(List.of(results)).forEach(console()::result);
        console().note(Report.whereIs(out));
        return check ? BudgetCheck.exitCode(results.summary(), console()) : ExitCode.DONE;
    }
}
