package wattframe.calibrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.engine.MeteredRenderer;
import wattframe.image.Size;
import wattframe.meter.CpuTimeMeter;
import wattframe.session.Installation;
import wattframe.task.Progress;
import wattframe.testing.GlTest;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;

class TrainingTest extends GlTest {

    private static final long SEED = 1;

    @Test
    void trainingWritesUsableModelsAndASecondRunReusesTheSamples(@TempDir Path folder) throws IOException {
        Assumptions.assumeTrue(gl.isSoftware());
        MeteredRenderer metered = owner.own(
                new MeteredRenderer(gl, Meshes.BACKEND, new Size(32, 32), new CpuTimeMeter(), Progress.SILENT));
        Training training = new Training(metered, SEED, Progress.SILENT);
        ModelCard card =
                training.run(TrainingSet.ofGenerated(3), folder.resolve("samples"), folder.resolve("first"), "train");
        training.run(TrainingSet.ofGenerated(3), folder.resolve("samples"), folder.resolve("second"), "train");

        assertThat(card.frames()).isBetween(3 * 3 * 12, 3 * 3 * 16);
        assertThat(folder.resolve("second/power.onnx")).hasSameBinaryContentAs(folder.resolve("first/power.onnx"));
        assertThat(folder.resolve("second/quality.onnx")).hasSameBinaryContentAs(folder.resolve("first/quality.onnx"));
    }

    @Test
    void theShippedModelsWereTrainedOnThisRenderer() {
        Installation usual = new Installation(Meshes.BACKEND, Machine.root(), Machine.root());
        for (Installation each : List.of(usual, usual.withBilinearUpscale())) {
            assertThat(ModelCard.read(each.models(each.backend().name())).shaders())
                    .as("the renderer has changed; run tools/refresh")
                    .isEqualTo(each.backend().fingerprint().costs());
        }
    }
}
