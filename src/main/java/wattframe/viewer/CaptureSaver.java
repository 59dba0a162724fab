package wattframe.viewer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.joml.Matrix4d;
import wattframe.asset.CameraPathWriter;
import wattframe.asset.LoadedScene;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.scene.CameraPath;
import wattframe.task.Background;

/** Saves screenshots and recorded paths under names that overwrite nothing. */
final class CaptureSaver {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

    private final Path folder;
    private final Deque<CompletableFuture<String>> saving = new ArrayDeque<>();

    CaptureSaver(Path folder) {
        this.folder = folder;
    }

    /** Encoding a large picture takes a while. Each waits for the one before, so that their names differ. */
    void saveLater(Image picture, LoadedScene loaded) {
        CompletableFuture<String> before = saving.isEmpty() ? CompletableFuture.completedFuture("") : saving.getLast();
        saving.add(before.handleAsync((words, failure) -> save(picture, loaded)));
    }

    /** Returns the screenshots that are done with. Each gives what to say, or throws why it was not saved. */
    List<Supplier<String>> takeSaved(boolean waits) {
        List<Supplier<String>> done = new ArrayList<>();
        while (!saving.isEmpty() && (waits || saving.getFirst().isDone())) {
            CompletableFuture<String> first = saving.removeFirst();
            done.add(() -> Background.await(first));
        }
        return done;
    }

    private String save(Image picture, LoadedScene loaded) {
        Path file = unusedName(loaded, ".png");
        AtomicFile.write(file, picture::writePng);
        return "Saved " + file;
    }

    /** Returns what to say. */
    String save(CameraPath worldPath, LoadedScene loaded) {
        Path file = unusedName(loaded, ".path.json");
        CameraPathWriter.write(file, worldPath.transformed(loaded.modelToWorld().invert(new Matrix4d())));
        return Decimal.format("Saved %.1f s for --path as %s", worldPath.seconds(), file);
    }

    private Path unusedName(LoadedScene loaded, String ending) {
        String stem = loaded.scene().name() + "-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
        Path file = folder.resolve(stem + ending);
        for (int copy = 2; Files.exists(file); copy++) {
            file = folder.resolve(stem + "-" + copy + ending);
        }
        return file;
    }
}
