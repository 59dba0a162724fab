package wattframe.asset.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.asset.Model;
import wattframe.asset.assimp.AssimpImporter;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.testing.Machine;

class IsolatedImportTest {
    private static final Path MODELS = Machine.root().resolve("src/test/resources/models");

    @TempDir
    Path folder;

    private record Stages(Consumer<String> onStart) implements Progress {
        @Override
        public Bar start(String title, long steps) {
            onStart.accept(title);
            return SILENT.start(title, steps);
        }

        @Override
        public void note(String line) {}
    }

    @Test
    void theModelAndItsProgressCrossUnchanged() {
        List<String> stages = new ArrayList<>();

        Model model = IsolatedImport.read(MODELS.resolve("quad.fbx"), new Stages(stages::add));

        assertThat(model)
                .usingRecursiveComparison()
                .withEqualsForType(Object::equals, Matrix4dc.class)
                .isEqualTo(AssimpImporter.read(MODELS.resolve("quad.fbx"), Progress.SILENT));
        assertThat(stages).containsExactly("Reading quad.fbx", "Textures", "Meshes");
    }

    @Test
    void aFileThatCrashesAssimpIsOnlyAnError() throws IOException {
        // A node that contains itself, which Assimp follows until its stack or its memory runs out.
        Path file = Files.writeString(
                folder.resolve("loop.dae"),
                Files.readString(MODELS.resolve("quad.dae"))
                        .replace("<instance_light url=\"#lamp\"/>", "<instance_node url=\"#bulb\"/>"));

        assertThatThrownBy(() -> IsolatedImport.read(file, Progress.SILENT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("loop.dae", "damaged");
    }

    @Test
    void aFileThatSwellsIsStopped() throws IOException {
        // Each level holds the next twice, so 2 kB unfold to 2^40 nodes.
        StringBuilder levels = new StringBuilder("<library_nodes>");
        for (int level = 0; level < 40; level++) {
            levels.append("<node id=\"n" + level + "\">" + ("<instance_node url=\"#n" + (level + 1) + "\"/>").repeat(2)
                    + "</node>");
        }
        Path file = Files.writeString(
                folder.resolve("bomb.dae"),
                Files.readString(MODELS.resolve("quad.dae"))
                        .replace(
                                "<library_visual_scenes>",
                                levels + "<node id=\"n40\"/></library_nodes><library_visual_scenes>")
                        .replace("<instance_light url=\"#lamp\"/>", "<instance_node url=\"#n0\"/>"));

        assertThatThrownBy(() -> IsolatedImport.read(file, Progress.SILENT))
                .isInstanceOf(BadInputException.class)
                .hasMessageMatching(".*bomb.dae.*reading it (needs more than|did not end within).*");
    }

    @Test
    void aLargeFileEarnsTheTimeThatASmallOneIsDenied() {
        Duration minute = Duration.ofMinutes(1);

        assertThat(new ResourceLimits(1_000).objection(minute, minute, 0))
                .contains("reading it did not end within the time limit of 6 s");
        assertThat(new ResourceLimits(1_000).plus(1L << 30).objection(minute, minute, 0))
                .isEmpty();
    }
}
