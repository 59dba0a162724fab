package wattframe.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wattframe.io.StoredJson;
import wattframe.task.BadInputException;

/** A folder of results, read back. Only the summary is needed; a file that it names may be absent, but not damaged. */
public final class Results {
    private final Path folder;
    private final Summary summary;
    private final Map<String, Timeline> timelines = new LinkedHashMap<>();
    private final Map<String, byte[]> pictures = new LinkedHashMap<>();
    private final List<String> absent = new ArrayList<>();
    private final @Nullable Scatter scatter;

    public Results(Path folder) {
        this.folder = folder;
        if (!Files.isRegularFile(folder.resolve(Summary.FILE))) {
            throw new BadInputException(folder + " has no " + Summary.FILE + "; name a folder that bench wrote");
        }
        summary = StoredJson.read(folder.resolve(Summary.FILE), Summary.class, Summary.FORMAT);
        if (!(summary.fps() > 0)) {
            throw new BadInputException(folder.resolve(Summary.FILE) + ": fps must be above 0");
        }
        scatter = Optional.ofNullable(summary.scatter())
                .flatMap(this::find)
                .map(file -> StoredJson.read(file, Scatter.class, Summary.FORMAT))
                .orElse(null);
        for (Summary.Run run : summary.runs()) {
            // A process that is killed while it appends to a log leaves rows, or half a row, that are not yet counted.
            int counted = summary.complete() ? Integer.MAX_VALUE : Math.max(0, run.frames());
            find(run.csv()).ifPresent(file -> timelines.put(run.csv(), Timeline.read(file, counted)));
            Summary.Pictures moment = run.pictures();
            if (moment != null) {
                for (String name : List.of(moment.frame(), moment.max(), moment.min())) {
                    find(name).ifPresent(file -> pictures.computeIfAbsent(name, unread -> bytes(file)));
                }
            }
        }
    }

    public Path folder() {
        return folder;
    }

    public Summary summary() {
        return summary;
    }

    /** Returns the files that the summary names and the folder lacks. */
    public List<String> absent() {
        return absent.stream().distinct().toList();
    }

    Optional<Timeline> timeline(Summary.Run run) {
        return Optional.ofNullable(timelines.get(run.csv())).filter(timeline -> timeline.frames() > 0);
    }

    /** Returns the PNG files by name. */
    Map<String, byte[]> pictures() {
        return pictures;
    }

    @Nullable
    Scatter scatter() {
        return scatter;
    }

    private Optional<Path> find(String name) {
        try {
            Path file = folder.resolve(name);
            if (!Files.exists(file)) {
                absent.add(name);
                return Optional.empty();
            }
            // Pages get passed on, so someone else's results must not be able to put the reader's files into one.
            if (!file.toRealPath().startsWith(folder.toRealPath())) {
                throw new BadInputException(folder.resolve(Summary.FILE) + " names " + name + ", outside its folder");
            }
            return Optional.of(file);
        } catch (InvalidPathException e) {
            throw new BadInputException(folder.resolve(Summary.FILE) + ": '" + name + "' is not a file name", e);
        } catch (IOException e) {
            throw BadInputException.cannot("read", folder.resolve(name), e);
        }
    }

    private static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }
}
