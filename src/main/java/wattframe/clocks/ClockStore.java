package wattframe.clocks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import wattframe.frame.WattKind;
import wattframe.gl.GpuIdentity;
import wattframe.io.Json;
import wattframe.meter.PowerMeter;
import wattframe.meter.Sensors;
import wattframe.meter.sensor.ClockPair;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * Where grids, clock profiles and notes of locks are kept.
 *
 * @param shippedProfile the simulated GPU's, which a card borrows until it has been swept
 */
public record ClockStore(Path folder, Path shippedProfile, Sensors sensors) {
    public LockJournal locks() {
        return new LockJournal(folder.resolve("locks"), sensors::openClocks);
    }

    public Path gridOf(String deviceName) {
        return folder.resolve(deviceName + ".csv");
    }

    /** Fits a profile to a sweep, and makes it the device's. Returns its file. */
    public Path adopt(Grid sweep, String deviceName, long seed) {
        Path file = profileOf(deviceName);
        Json.write(file, ClockProfile.of(sweep, seed));
        return file;
    }

    /** Returns the device's own model if it has a usable one, and else the shipped one. */
    ClockModel model(PowerMeter meter, String renderer, List<ClockPair> supported, Progress progress) {
        Path own = profileOf(deviceName(meter, renderer));
        if (!Files.exists(own)) {
            // Release 1 left the kernel's version in the name.
            own = profileOf(fileName(renderer + " " + meter.name()));
        }
        if (Files.exists(own)) {
            try {
                return model(own, false, supported);
            } catch (BadInputException e) {
                progress.note("warning: " + e.getMessage() + "; 'wattframe clocks sweep' replaces it");
            }
        }
        return model(shippedProfile, meter.kind() != WattKind.SIMULATED, supported);
    }

    static String fileName(String words) {
        return words.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }

    private static ClockModel model(Path file, boolean isBorrowed, List<ClockPair> supported) {
        try {
            return new ClockModel(ClockProfile.read(file), isBorrowed, supported);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " is corrupt: " + e.getMessage(), e);
        }
    }

    private Path profileOf(String deviceName) {
        return folder.resolve(deviceName + ".json");
    }

    // The simulated GPU is the same whatever draws for it.
    public static String deviceName(PowerMeter meter, String renderer) {
        return meter.kind() == WattKind.SIMULATED
                ? meter.name()
                : fileName(GpuIdentity.withoutKernel(renderer) + " " + meter.name());
    }
}
