package wattframe.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wattframe.asset.LoadedScene;
import wattframe.bench.StrategyComparison;
import wattframe.bench.StrategyComparison.Result;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.cli.console.StrategyTable;
import wattframe.cli.option.FloorArguments;
import wattframe.cli.option.MeterArguments;
import wattframe.cli.option.ModeArguments;
import wattframe.cli.option.SceneArguments;
import wattframe.display.PanelModel;
import wattframe.display.QualityFloor;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.meter.MobileMeter;
import wattframe.render.foveation.Gaze;
import wattframe.scene.CameraPath;
import wattframe.session.ModeOptions;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;

/** {@code wattframe foveate}. */
@Command(
        name = "foveate",
        description = "Compares saving on the display, on rendering and on both, at equal quality, with pictures.",
        footer = "%nExample:%n  wattframe foveate hall subway --out pictures")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class FoveateCommand extends RenderingCommand {
    private static final ModeOptions.Mode HEADSET = new ModeOptions.Mode(new Size(1280, 720), 60);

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
        Console console = console();
        PanelModel panel = PanelModel.named(panelName);
        QualityFloor floor = seen.floor();
        Gaze gaze = seen.gaze();
        ModeOptions.Mode mode = modes.options().orElse(HEADSET);
        AtomicFile.requireWritable(out);
        device.meter = Objects.requireNonNullElse(device.meter, MobileMeter.NAME);
        console().whenInterrupted("The pictures of the scenes above are in " + out + ".");
        List<Result> results = new ArrayList<>();
        for (String scene : scenes) {
            LoadedScene loaded = sceneArguments.load(installation(), scene, console);
            try (RenderDevice opened = RenderDevice.offscreen(suiting(loaded.scene()), device.options(), console)) {
                CameraPath path = loaded.scene().path();
                Scenario scenario = new Scenario(loaded, path, path.seconds(), mode.framesPerSecond(), device.seed);
                Result result = StrategyComparison.run(opened, scenario, mode.size(), gaze, floor, panel);
                if (results.isEmpty()) {
                    StrategyTable.heading(opened.renderer().meter(), panel).forEach(console::result);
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
                                        result.labelOf(outcome.strategy()).replace(' ', '-'))),
                                outcome.picture()::writePng));
            }
        }
        StrategyTable.savings(results).forEach(console::result);
        console.note("The pictures are in " + out + ".");
        return ExitCode.DONE;
    }
}
