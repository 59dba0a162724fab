package wattframe.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.calibrate.Device;
import wattframe.governor.SceneMemory;
import wattframe.scene.Scene;
import wattframe.testing.Garbled;
import wattframe.testing.Machine;
import wattframe.testing.NotedProgress;
import wattframe.testing.Scenes;

class SceneMemoriesTest {
    private static final Path STORED = Machine.root().resolve("src/test/resources/learned-format-1/scene.json");
    private static final Device DEVICE = new Device("mesh", "a GPU", "1.0", "nvml", "", "0badf00d");
    private static final SceneMemory MEMORY = new SceneMemory(Map.of("ssr=max", 1.25), Map.of("fxaa", 0.5));
    private static final Scene SQUARE = Scenes.of(Scenes.furnace(1), Scenes.square(Scenes.WHITE, 1, 0, 0));

    @TempDir
    Path folder;

    private final NotedProgress progress = new NotedProgress(new ArrayList<>());

    @Test
    void aMemoryServesOnlyTheSameSceneAndModels() {
        memories(false).keep(SQUARE, MEMORY);
        assertThat(memories(false).recall(SQUARE)).isEqualTo(MEMORY);
        assertThat(memories(false).recall(Scenes.of(Scenes.furnace(1)))).isEqualTo(SceneMemory.NONE);
        assertThat(memories(true).recall(SQUARE)).isEqualTo(SceneMemory.NONE);
    }

    @Test
    void aFileThatCannotBeReadIsNamedAndLeftAlone() throws IOException {
        memories(false).keep(SQUARE, MEMORY);
        Path file = Files.writeString(folder.toFile().listFiles()[0].toPath(), "{\"format\": 2}");

        SceneMemories later = memories(false);
        assertThat(later.recall(SQUARE)).isEqualTo(SceneMemory.NONE);
        later.keep(SQUARE, MEMORY);
        assertThat(file).hasContent("{\"format\": 2}");
        assertThat(progress.notes()).singleElement().asString().contains(file + " has format 2");
    }

    @Test
    void theFirstFormatStillOpens() {
        SceneMemory stored = SceneMemories.read(STORED);
        assertThat(stored.power()).hasSize(19).containsKeys(SceneMemory.OVERALL, "resolution=mid");
        assertThat(stored.error()).hasSize(7).containsKey("fxaa");
    }

    @Property(seed = "15", tries = 200)
    void aGarbledFileIsReadOrRefused(@ForAll long seed) throws IOException {
        Garbled.assertReadOrRefused(
                Machine.scratch("garbled-memory.json"), Garbled.textOf(STORED, seed), SceneMemories::read);
    }

    private SceneMemories memories(boolean calibrated) {
        return new SceneMemories(folder, DEVICE, calibrated, progress);
    }
}
