package wattframe.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import wattframe.calibrate.Calibration;
import wattframe.calibrate.Device;
import wattframe.calibrate.Profile;
import wattframe.calibrate.ProfileStore;
import wattframe.engine.MeteredRenderer;
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.io.Json;
import wattframe.meter.PowerMeter;
import wattframe.window.Context;

/** {@code wattframe calibrate}. */
@Command(
        name = "calibrate",
        description = "Fits the power models to this GPU and its meter, in two minutes or less, and stores a profile.",
        footer = "%nExample:%n  wattframe calibrate --thorough --out evidence")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
final class CalibrateCommand implements Callable<Integer> {
    @ParentCommand
    private Main main;

    @Option(names = "--thorough", description = "Take about seven minutes, for four times the samples.")
    private boolean thorough;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also leave a copy of the profile, with its samples, here.")
    private @Nullable Path out;

    @Mixin
    private MeterArguments device;

    @Override
    public Integer call() {
        Console console = main.console();
        if (out != null) {
            AtomicFile.requireWritable(out);
        }
        main.whenInterrupted("The calibration is dropped, and any stored profile is intact.");
        ProfileStore store = Installation.profiles();
        try (Context context = Context.offscreen(device.gpu);
                PowerMeter meter = device.open(context.gl(), console);
                MeteredRenderer rig = new MeteredRenderer(context.gl(), new Size(64, 64), meter, console)) {
            // Only so that a profile that cannot be used is named before it is replaced.
            store.find(Device.of(rig), console);
            Calibration.Effort effort = thorough ? Calibration.Effort.THOROUGH : Calibration.Effort.USUAL;
            Profile.Card card = new Calibration(rig, device.seed, effort, console)
                    .run(store)
                    .card();
            console.result(describe(card));
            console.result("The profile is " + store.fileOf(card.device()));
            if (out != null) {
                AtomicFile.write(out.resolve("profile.zip"), copy -> Files.copy(store.fileOf(card.device()), copy));
                Json.write(out.resolve("profile.json"), card);
            }
        }
        return ExitCode.DONE;
    }

    static String describe(Profile.Card card) {
        Double error = card.validationMape();
        return Decimal.format(
                "Calibrated on %d timed frames and %d readings of %d scenes. Idle is %.2f W %s. %s",
                card.timedFrames(),
                card.readings(),
                card.scenes(),
                card.idleW(),
                card.wattKind(),
                error == null
                        ? "Too few were read to validate."
                        : Decimal.format("On scenes held out, net power is off by %.1f%%.", 100 * error));
    }
}
