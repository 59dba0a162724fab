package wattframe.clocks;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.io.Json;
import wattframe.io.StoredJson;
import wattframe.meter.DriverCall;
import wattframe.meter.MeterFailure;
import wattframe.meter.sensor.ClockControl;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * Notes on disk of the cards whose clocks may be locked. A note's writer holds a file lock, which the system drops
 * however the process ends, so a note that nobody holds was left by a crash.
 */
public final class LockJournal {
    private static final int FORMAT = 1;
    private static final String ENDING = ".json";

    private final Path folder;
    private final Function<String, List<ClockControl>> cardsOfDriver;

    /** A card's entry, with the mode to restore. */
    record Note(int format, String card, String mode) {}

    /** The function opens every card that a meter's driver knows, by the meter's name. */
    public LockJournal(Path folder, Function<String, List<ClockControl>> cardsOfDriver) {
        this.folder = folder;
        this.cardsOfDriver = cardsOfDriver;
    }

    /** Lets go of the locks that dead processes left, and tells of each. Returns whether all are gone. */
    public boolean restore(Progress progress) {
        boolean allGone = true;
        for (Path file : notes()) {
            try (FileChannel claim = claim(file)) {
                if (claim != null && Files.exists(file)) {
                    Note note = read(file);
                    restore(note);
                    Files.delete(file);
                    progress.note("An earlier run left the clocks of " + note.card() + " locked; they are restored.");
                }
            } catch (MeterFailure | BadInputException | IOException e) {
                allGone = false;
                progress.note("warning: cannot restore the clocks that an earlier run left locked: " + e.getMessage()
                        + ". " + "'wattframe clocks reset --all' tries every card; deleting " + file
                        + " forgets the lock.");
            }
        }
        return allGone;
    }

    /** Returns whether a lock is noted, by a dead process or a living one. */
    public boolean anyNoted() {
        return !notes().isEmpty();
    }

    /** Hands back every card of these drivers that no running process has, noted or not. Returns whether all went. */
    public boolean resetAll(List<String> drivers, Progress progress) {
        boolean allWent = true;
        for (String driver : drivers) {
            for (ClockControl card : cardsIfAny(driver, progress)) {
                try (card;
                        FileChannel claim = claim(fileOf(card.card()))) {
                    if (claim == null) {
                        throw inUse();
                    }
                    DriverCall.within(ClockLock.DRIVER_TIMEOUT, () -> card.release(ClockControl.AUTOMATIC));
                    Files.deleteIfExists(fileOf(card.card()));
                    progress.note("The clocks of " + card.card() + " are not locked now.");
                } catch (MeterFailure | IOException e) {
                    allWent = false;
                    progress.note("warning: cannot reset " + card.card() + ": " + e.getMessage());
                }
            }
        }
        return allWent;
    }

    /** Claims a card and notes it, until the entry is left. Throws {@link MeterFailure} if it may not be locked. */
    Entry enter(ClockControl card) {
        Path file = fileOf(card.card());
        try {
            FileChannel claim = claim(file);
            if (claim == null) {
                throw inUse();
            }
            try {
                String mode = Files.exists(file) ? read(file).mode() : card.mode();
                // It changes nothing that we would keep, and finds out whether we have the right before a note says so.
                card.release(mode);
                Json.write(file, new Note(FORMAT, card.card(), mode));
                return new Entry(file, claim, mode);
            } catch (RuntimeException e) {
                claim.close();
                throw e;
            }
        } catch (IOException | BadInputException e) {
            throw new MeterFailure("the lock cannot be noted in " + folder + " (" + e.getMessage() + ")", e);
        }
    }

    /** A note that this process holds. */
    record Entry(Path file, FileChannel claim, String mode) {
        /** A note that is kept is for the next start to act on. */
        void leave(boolean keepNote) {
            try (claim) {
                if (!keepNote) {
                    Files.deleteIfExists(file);
                }
            } catch (IOException e) {
                throw new MeterFailure("cannot remove " + file, e);
            }
        }
    }

    // A card that is gone has taken its lock with it, as a simulated one does with its process.
    private void restore(Note note) {
        List<ClockControl> cards = cardsOfDriver.apply(note.card().split(" ", -1)[0]);
        DriverCall.within(ClockLock.DRIVER_TIMEOUT, () -> {
            try {
                cards.stream()
                        .filter(card -> card.card().equals(note.card()))
                        .forEach(card -> card.release(note.mode()));
            } finally {
                cards.forEach(ClockControl::close);
            }
        });
    }

    private List<ClockControl> cardsIfAny(String driver, Progress progress) {
        try {
            return cardsOfDriver.apply(driver);
        } catch (MeterFailure absent) {
            progress.note(driver + " is passed over: " + absent.getMessage() + ".");
            return List.of();
        }
    }

    /**
     * Returns null if a living process has the note. Each note has one byte of a file that stays, since notes are
     * renamed.
     */
    private @Nullable FileChannel claim(Path note) throws IOException {
        FileChannel channel = FileChannel.open(
                Files.createDirectories(folder).resolve("claims"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        FileLock lock = null;
        try {
            lock = channel.tryLock(note.getFileName().toString().hashCode() & Integer.MAX_VALUE, 1, false);
            return lock == null ? null : channel;
        } catch (OverlappingFileLockException ours) {
            return null;
        } finally {
            if (lock == null) {
                channel.close();
            }
        }
    }

    private static Note read(Path file) {
        return StoredJson.read(file, Note.class, FORMAT);
    }

    private List<Path> notes() {
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(ENDING));
        return files == null
                ? List.of()
                : Stream.of(files).map(File::toPath).sorted().toList();
    }

    private Path fileOf(String card) {
        return folder.resolve(ClockStore.fileName(card) + ENDING);
    }

    private static MeterFailure inUse() {
        return new MeterFailure("another Wattframe is managing this card's clocks");
    }
}
