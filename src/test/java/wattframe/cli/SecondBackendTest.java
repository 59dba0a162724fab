package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.calibrate.Calibration;
import wattframe.frame.Effect;
import wattframe.report.Summary;
import wattframe.session.DeviceOptions;
import wattframe.session.Installation;
import wattframe.session.RenderDevice;
import wattframe.task.Progress;
import wattframe.testing.Machine;
import wattframe.testing.TinyBackend;

class SecondBackendTest {
    @Test
    void itIsTrainedCalibratedAndGovernedByTheSameCode(@TempDir Path folder) throws IOException {
        Machine.openGl().close();
        Installation tiny = new Installation(new TinyBackend(), folder, folder.resolve("home"));
        Files.createDirectories(folder.resolve("models"));
        Files.copy(Machine.root().resolve("models/clocks.json"), folder.resolve("models/clocks.json"));
        InProcess.run(tiny, "train", "--scenes", 5, "--out", tiny.models("tiny"));
        try (RenderDevice device =
                RenderDevice.offscreen(tiny, new DeviceOptions(null, "simulated", null, 1), Progress.SILENT)) {
            assertThat(device.calibrate(new Calibration.Effort(1e6, 6, 6, 300))
                            .card()
                            .space()
                            .effects())
                    .extracting(Effect::name)
                    .containsExactly("terms", "samples");
        }

        Path out = folder.resolve("out");
        String said = InProcess.run(
                tiny,
                "bench",
                Machine.root().resolve("src/test/resources/models/quad.gltf"),
                "--meter",
                "simulated",
                "--size",
                "320x180",
                "--fps",
                30,
                "--seconds",
                7,
                "--budget",
                "60%",
                "--policy",
                "adaptive,max,min",
                "--setting",
                "terms=mid",
                "--no-calibrate",
                "--out",
                out,
                "--pin",
                "samples=mid");

        assertThat(said).doesNotContain("warning", "earlier renderer");
        List<Summary.Run> runs = InProcess.summary(out).runs();
        assertThat(runs).extracting(Summary.Run::policy).containsExactly("adaptive", "max", "min", "fixed");
        assertThat(runs.get(0).relativePower()).isBetween(0.35, 0.63);
        assertThat(runs.get(0).relativeError()).isBetween(0.01, 0.9);
        // The pattern drifts, so this holds only if the reference is drawn at each frame's own time.
        assertThat(runs.get(1).meanError()).isZero();
        assertThat(Files.readAllLines(out.resolve(runs.get(0).csv())).get(0))
                .contains("terms_level", "samples_fragments");
    }
}
