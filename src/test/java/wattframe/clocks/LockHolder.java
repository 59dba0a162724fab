package wattframe.clocks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import wattframe.meter.Sensors;
import wattframe.meter.sensor.ClockControl;
import wattframe.task.Progress;
import wattframe.testing.StandIn;

/** A process that locks the stand-in cards in a folder, says so, and ends when its input does. */
public final class LockHolder {
    private LockHolder() {}

    static Sensors sensors(Path folder) {
        return StandIn.linux(
                folder.resolve("sys"),
                List.of(folder.resolve("libnvidia-ml.so.1").toString()));
    }

    static LockJournal notes(Path folder) {
        return new LockJournal(folder.resolve("locks"), sensors(folder)::openClocks);
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        ClockControl card = sensors(folder).openClocks(arguments[1]).get(0);
        new ClockLock(card, notes(folder), Progress.SILENT)
                .hold(card.supported().get(0));
        System.out.println("locked");
        System.in.readAllBytes();
    }
}
