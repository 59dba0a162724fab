package wattframe.session;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import wattframe.calibrate.Device;
import wattframe.governor.SceneMemory;
import wattframe.io.Json;
import wattframe.io.StoredJson;
import wattframe.scene.Scene;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** What the governor has learned of each scene on one device, kept between runs. A failure is only ever a warning. */
public final class SceneMemories {
    private static final int FORMAT = 1;

    private final Path folder;
    private final Device device;
    private final boolean calibrated;
    private final Progress progress;
    /** These may be a later release's, so they are not replaced. */
    private final Set<Path> unreadable = new HashSet<>();

    /** The scene and the device are for a reader, since the file's name is only a hash of them. */
    record Stored(int format, String scene, Device device, Map<String, Double> power, Map<String, Double> error) {}

    SceneMemories(Path folder, Device device, boolean calibrated, Progress progress) {
        this.folder = folder;
        this.device = device;
        this.calibrated = calibrated;
        this.progress = progress;
    }

    public SceneMemory recall(Scene scene) {
        Path file = fileOf(scene);
        try {
            return Files.exists(file) ? read(file) : SceneMemory.NONE;
        } catch (BadInputException e) {
            if (unreadable.add(file)) {
                progress.note("warning: " + e.getMessage() + "; nothing is kept of this scene until that is deleted");
            }
            return SceneMemory.NONE;
        }
    }

    public void keep(Scene scene, SceneMemory memory) {
        Path file = fileOf(scene);
        if (memory.equals(SceneMemory.NONE) || unreadable.contains(file)) {
            return;
        }
        try {
            Json.write(
                    file,
                    new Stored(
                            FORMAT,
                            scene.name(),
                            device,
                            new TreeMap<>(memory.power()),
                            new TreeMap<>(memory.error())));
        } catch (BadInputException e) {
            progress.note("warning: what was learned of this scene is not kept: " + e.getMessage());
        }
    }

    static SceneMemory read(Path file) {
        Stored stored = StoredJson.read(file, Stored.class, FORMAT);
        try {
            return new SceneMemory(stored.power(), stored.error());
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " is damaged: " + e.getMessage(), e);
        }
    }

    /** The factors are of particular models, so a calibration or a changed renderer starts them afresh. */
    private Path fileOf(Scene scene) {
        String identity = List.of(
                        scene.name(),
                        scene.splats() == null
                                ? scene.triangleCount()
                                : scene.splats().splats().count(),
                        device.lasting().renderer(),
                        device.meter(),
                        device.shaders(),
                        calibrated)
                .toString();
        return folder.resolve(UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8)) + ".json");
    }
}
