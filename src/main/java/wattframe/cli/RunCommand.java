package wattframe.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import wattframe.asset.LoadedScene;
import wattframe.bench.LiveLog;
import wattframe.bench.PolicyName;
import wattframe.bench.Scenario;
import wattframe.calibrate.Device;
import wattframe.calibrate.Models;
import wattframe.calibrate.Profile;
import wattframe.clocks.ClockedMeter;
import wattframe.engine.MeteredRenderer;
import wattframe.gl.Gl;
import wattframe.governor.Goal;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.render.Renderer;
import wattframe.report.Report;
import wattframe.scene.CameraPath;
import wattframe.task.BadInputException;
import wattframe.viewer.OffscreenFlight;
import wattframe.viewer.SceneLoadTask;
import wattframe.viewer.SceneSource;
import wattframe.viewer.Viewer;
import wattframe.viewer.Viewing;
import wattframe.window.Context;
import wattframe.window.Window;

/** {@code wattframe run}. */
@Command(
        name = "run",
        description = "Opens a window with a free camera, and holds a budget. With no display, flies the scene's path.",
        footer = {
            "%nW, A, S and D move, a drag looks, H shows all the keys, and Esc quits.",
            "%nExample:%n  wattframe run hall --budget 50%% --pin ssr=max"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
final class RunCommand implements Callable<Integer> {
    private static final double USUAL_RATE = 60;
    private static final double STILL_PATH_SECONDS = 10;

    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "SCENE", defaultValue = "hall", description = SceneArguments.DESCRIPTION)
    private String scene;

    @Mixin
    private GoalArguments goals;

    @Option(names = "--policy", paramLabel = "P", defaultValue = "adaptive", description = BenchCommand.POLICY_HELP)
    private PolicyName policy;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "Stop after so long.")
    private @Nullable Double seconds;

    @Option(names = "--vsync", description = "Wait for the display's refresh as well.")
    private boolean vsync;

    @Option(
            names = "--path",
            paramLabel = "FILE",
            description = "Play a camera path file, or one of the scene's paths.")
    private @Nullable String path;

    @Option(names = "--out", paramLabel = "DIR", description = "Write the log and report that bench writes.")
    private @Nullable Path out;

    @Option(names = "--always-draw", description = "Go on drawing when the picture is still, or minimised.")
    private boolean alwaysDraw;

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
        goals.check(List.of(policy), false);
        if (goals.count() > 1) {
            throw new BadInputException("run takes one --budget; bench takes several");
        }
        display.check();
        device.meter = goals.meter(device.meter);
        if (out != null) {
            AtomicFile.requireWritable(out);
        }
        Models.preload();
        SceneSource source = new SceneSource(Installation.scenes(), scene, sceneArguments.options());
        SceneLoadTask job = new SceneLoadTask(source, console);
        Window window = Window.open(device.gpu).orElse(null);
        if (window != null) {
            runInWindow(window, job, source);
        } else {
            runOffscreen(job.await());
        }
        return ExitCode.DONE;
    }

    private void runInWindow(Window opened, SceneLoadTask job, SceneSource source) {
        Console console = main.console();
        try (Window window = opened;
                Viewer viewer = new Viewer(window)) {
            ModeArguments.Mode mode =
                    modes.choose(window.gl(), new ModeArguments.Mode(window.largeSize(), USUAL_RATE), console);
            window.prepare(mode.size(), vsync);
            Viewer.Options options = new Viewer.Options(
                    source,
                    Objects.requireNonNullElse(out, Path.of("")),
                    path != null,
                    alwaysDraw,
                    display.followsPointer(),
                    Objects.requireNonNullElse(seconds, Double.POSITIVE_INFINITY));
            viewer.await(job)
                    .ifPresent(loaded -> run(
                            window.gl(),
                            Objects.requireNonNullElse(window.framebufferSize(), mode.size()),
                            scenario(loaded, mode, null),
                            renderer -> renderer.output().copyToWindow(renderer.size()),
                            (viewing, interrupted) -> console.result(viewer.run(viewing, options, interrupted))));
        }
    }

    private void runOffscreen(LoadedScene loaded) {
        Console console = main.console();
        console.note("There is no display, so the scene's path is flown offscreen.");
        try (Context context = Context.offscreen(device.gpu)) {
            ModeArguments.Mode mode = modes.choose(
                    context.gl(), new ModeArguments.Mode(BenchCommand.PAPER_MODE.size(), USUAL_RATE), console);
            run(
                    context.gl(),
                    mode.size(),
                    scenario(loaded, mode, seconds),
                    renderer -> {},
                    (viewing, interrupted) -> OffscreenFlight.fly(viewing, interrupted, console::result));
        }
    }

    private Scenario scenario(LoadedScene loaded, ModeArguments.Mode mode, @Nullable Double length) {
        CameraPath flown = loaded.path(path);
        double whole = flown.seconds() > 0 ? flown.seconds() : STILL_PATH_SECONDS;
        return new Scenario(
                loaded, flown, Objects.requireNonNullElse(length, whole), mode.framesPerSecond(), device.seed);
    }

    private void run(
            Gl gl,
            Size size,
            Scenario scenario,
            Consumer<Renderer> presenter,
            BiConsumer<Viewing, BooleanSupplier> loop) {
        Console console = main.console();
        try (Interruption interruption = new Interruption();
                ClockedMeter meter = clocks.around(device.open(gl, console), gl, console);
                MeteredRenderer rig = new MeteredRenderer(gl, size, meter, console);
                Setup setup = new Setup(
                        rig,
                        profile(rig),
                        scenario,
                        () -> presenter.accept(rig.renderer()),
                        console,
                        policy != PolicyName.ADAPTIVE,
                        display)) {
            LiveLog log = out == null ? null : new LiveLog(out, rig, setup.idleWatts, console);
            BooleanSupplier interrupted = interruption.watch();
            loop.accept(
                    new Viewing(
                            rig,
                            meter,
                            setup.contenders,
                            opened -> display.foveate(rig, opened, setup::wholePictures, console),
                            scenario,
                            policy,
                            goal(setup),
                            log,
                            console),
                    interrupted);
            meter.end().ifPresent(console::result);
            if (log != null && out != null) {
                log.finish(interrupted.getAsBoolean());
                console.note("The results are in " + out + "; open " + out.resolve(Report.PAGE) + ".");
            }
        }
    }

    private @Nullable Profile profile(MeteredRenderer rig) {
        Optional<Profile> profile = Installation.profiles().find(Device.of(rig), main.console());
        if (profile.isEmpty()) {
            main.console()
                    .note("Starting on the shipped model; 'wattframe calibrate' fits one to this device in two "
                            + "minutes.");
        }
        return profile.orElse(null);
    }

    private Goal goal(Setup setup) {
        return goals.budgets().stream()
                .map(budget ->
                        setup.resolve(budget, goals, () -> setup.predictedWatts(setup.fullScale()) - setup.idleWatts))
                .findFirst()
                .orElseGet(goals::withoutBudget);
    }
}
