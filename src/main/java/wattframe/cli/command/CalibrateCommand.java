package wattframe.cli.command;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wattframe.calibrate.Calibration;
import wattframe.calibrate.Profile;
import wattframe.calibrate.ProfileStore;
import wattframe.cli.console.Console;
import wattframe.cli.console.ExitCode;
import wattframe.cli.option.MeterArguments;
import wattframe.io.AtomicFile;
import wattframe.io.Json;
import wattframe.io.OwnFiles;
import wattframe.session.RenderDevice;

/** {@code wattframe calibrate}. */
@Command(
        name = "calibrate",
        description = "Fits the power models to this GPU and its meter, in two minutes or less, and stores a profile.",
        footer = "%nExample:%n  wattframe calibrate --thorough --out evidence")
@SuppressWarnings("NullAway.Init") // Picocli sets required fields.
public final class CalibrateCommand extends FittingCommand {
    private static final OwnFiles COPIES = new OwnFiles(
            new OwnFiles.Kind("", "profile\\.json", OwnFiles.marked("\"device\".*\"watt_kind\"")),
            new OwnFiles.Kind("", "profile\\.zip", OwnFiles.marked("^PK.*profile\\.json.*power\\.onnx")));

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
        Console console = console();
        if (out != null) {
            AtomicFile.requireWritable(out);
            COPIES.requireReplaceableIn(out);
        }
        warnOfUpscale(splats);
        console().whenInterrupted("The calibration is dropped, and any stored profile is intact.");
        ProfileStore store = installation().profiles();
        try (RenderDevice opened = RenderDevice.offscreen(fitted(), device.options(), console)) {
            // This names a profile that cannot be used before it is replaced.
            opened.findProfile();
            Profile.Card card = opened.calibrate(thorough ? Calibration.Effort.THOROUGH : Calibration.Effort.USUAL)
                    .card();
            console.result(card.describe());
            console.result("The profile is " + store.fileOf(card.device()));
            if (out != null) {
                AtomicFile.write(out.resolve("profile.zip"), copy -> Files.copy(store.fileOf(card.device()), copy));
                Json.write(out.resolve("profile.json"), card);
            }
        }
        return ExitCode.DONE;
    }
}
