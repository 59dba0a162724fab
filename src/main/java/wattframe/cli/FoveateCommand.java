package wattframe.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import wattframe.asset.LoadedScene;
import wattframe.bench.Scenario;
import wattframe.bench.StrategyComparison;
import wattframe.bench.StrategyComparison.Result;
import wattframe.calibrate.Device;
import wattframe.calibrate.Profile;
import wattframe.display.PanelModel;
import wattframe.display.QualityFloor;
import wattframe.engine.MeterChoice;
import wattframe.engine.MeteredRenderer;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.meter.PowerMeter;
import wattframe.meter.mobile.MobileMeter;
import wattframe.render.Gaze;
import wattframe.scene.CameraPath;
import wattframe.task.BadInputException;
import wattframe.window.Context;

/** {@code wattframe foveate}. */
@Command(
        name = "foveate",
        description = "Compares saving on the display, on rendering and on both, at equal quality, with pictures.",
        footer = "%nExample:%n  wattframe foveate hall subway --out pictures")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
final class FoveateCommand implements Callable<Integer> {
    private static final ModeArguments.Mode HEADSET = new ModeArguments.Mode(new Size(1280, 720), 60);

    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "SCENE", arity = "1..*", description = SceneArguments.DESCRIPTION)
    private List<String> scenes;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write the pictures.")
    private Path out;

    @Option(
            names = "--display",
            paramLabel = "PANEL",
            defaultValue = "powergs",
            description = "powergs (the default), oled-vr, or a panel's JSON file.")
    private String panelName;

    @Mixin
    private FloorArguments seen;

    @Mixin
    private ModeArguments modes;

    @Mixin
    private MeterArguments device;

    @Mixin
    private SceneArguments sceneArguments;

    @Override
    public Integer call() {
        Console console = main.console();
        PanelModel panel = PanelModel.named(panelName);
        QualityFloor floor = seen.floor();
        Gaze gaze = seen.gaze();
        ModeArguments.Mode mode = modes.choose(HEADSET);
        AtomicFile.requireWritable(out);
        device.meter = Objects.requireNonNullElse(device.meter, MobileMeter.NAME);
        main.whenInterrupted("The pictures of the scenes above are in " + out + ".");
        List<Result> results = new ArrayList<>();
        try (Context context = Context.offscreen(device.gpu);
                PowerMeter meter = device.open(context.gl(), console);
                MeteredRenderer rig = new MeteredRenderer(context.gl(), mode.size(), meter, console)) {
            if (MeterChoice.coversDisplay(meter)) {
                throw new BadInputException(
                        "the " + meter.name() + " meter cannot tell rendering from the display; name another");
            }
            rig.renderer().lookAt(gaze);
            for (String scene : scenes) {
                LoadedScene loaded = sceneArguments.load(scene, console);
                CameraPath path = loaded.scene().path();
                Scenario scenario = new Scenario(loaded, path, path.seconds(), mode.framesPerSecond(), device.seed);
                Result result = compare(rig, scenario, floor, panel);
                if (results.isEmpty()) {
                    StrategyTable.heading(meter, panel).forEach(console::result);
                }
                results.add(result);
                StrategyTable.scene(results.size() + ". " + loaded.scene().name(), result, floor)
                        .forEach(console::result);
                result.outcomes()
                        .values()
                        .forEach(outcome -> AtomicFile.write(
                                out.resolve(Decimal.format(
                                        "%02d-%s.png",
                                        results.size(),
                                        outcome.strategy().label().replace(' ', '-'))),
                                outcome.picture()::writePng));
            }
        }
        StrategyTable.savings(results).forEach(console::result);
        console.note("The pictures are in " + out + ".");
        return ExitCode.DONE;
    }

    private Result compare(MeteredRenderer rig, Scenario scenario, QualityFloor floor, PanelModel panel) {
        Console console = main.console();
        Profile profile = Installation.profiles().find(Device.of(rig), console).orElse(null);
        try (Setup setup = new Setup(rig, profile, scenario, () -> {}, console, true, new DisplayArguments())) {
            return new StrategyComparison(rig, scenario, console).run(floor, panel, setup::wholePictures);
        }
    }
}
