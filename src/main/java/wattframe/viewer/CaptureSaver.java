package wattframe.viewer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.joml.Matrix4d;
import wattframe.asset.CameraPathWriter;
import wattframe.asset.LoadedScene;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.scene.CameraPath;

/** Saves screenshots and recorded paths under names that overwrite nothing. Each method returns what to say. */
final class CaptureSaver {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

    private final Path folder;

    CaptureSaver(Path folder) {
        this.folder = folder;
    }

    String save(Image picture, LoadedScene loaded) {
        Path file = unusedName(loaded, ".png");
        AtomicFile.write(file, picture::writePng);
        return "Saved " + file;
    }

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
