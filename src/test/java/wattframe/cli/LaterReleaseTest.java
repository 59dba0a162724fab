package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.calibrate.Device;
import wattframe.io.AtomicFile;
import wattframe.session.Installation;
import wattframe.session.PolicyName;
import wattframe.testing.LaterBackend;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.window.Context;

/** What release 1 stored, opened by a release whose counters, effects and shaders have changed. */
class LaterReleaseTest {
    private static final String EVERY_POLICY =
            Stream.of(PolicyName.values()).map(String::valueOf).collect(Collectors.joining(","));

    @TempDir
    Path folder;

    private Installation later;

    /** Its shipped models have been trained again, and release 1's are kept beside them. */
    @BeforeEach
    void install() throws IOException {
        later = new Installation(new LaterBackend(), folder, folder.resolve("home"));
        copyFiles(Machine.root().resolve("models/release-1"), folder.resolve("models/release-1"));
        copyFiles(Machine.stored("models"), folder.resolve("models"));
        Path card = folder.resolve("models/models.json");
        Files.writeString(
                card,
                Files.readString(card)
                        .replace("259ae591-30", later.backend().fingerprint().costs()));
        Files.copy(Machine.root().resolve("models/clocks.json"), folder.resolve("models/clocks.json"));
    }

    @Test
    void aSurveyReplaysUnderEveryPolicyOnItsOwnReleasesModels() {
        Installation release1 = new Installation(Meshes.BACKEND, folder.resolve("release-1"), folder.resolve("home"));
        copyFiles(Machine.root().resolve("models/release-1"), release1.models("mesh"));

        assertThat(replay(later, "later"))
                .hasSize(PolicyName.values().length + 1)
                .isEqualTo(replay(release1, "then"));
    }

    @Test
    void aProfileIsKeptAndServesUntilItIsCalibratedAgain() throws IOException {
        Path profile;
        try (Context context = Machine.openGl()) {
            profile = later.profiles().fileOf(new Device("mesh", context.gl().renderer(), "", "simulated", "", ""));
            AtomicFile.write(profile, Files.readAllBytes(Machine.stored("profile.zip")));
            // It is to be this machine's, whichever rasteriser made the sample.
            try (FileSystem zip = FileSystems.newFileSystem(profile)) {
                Path card = zip.getPath("profile.json");
                Files.writeString(
                        card,
                        Files.readString(card)
                                .replace(
                                        "llvmpipe (LLVM 15.0.6, 256 bits)",
                                        context.gl().renderer())
                                .replace(
                                        "4.5 (Core Profile) Mesa 22.3.6",
                                        context.gl().version()));
            }
        }
        byte[] stored = Files.readAllBytes(profile);
        Files.createDirectories(folder.resolve("home/clocks"));
        Files.copy(Machine.stored("clocks/profile.json"), folder.resolve("home/clocks/simulated.json"));

        String said = InProcess.run(
                later,
                "bench",
                Machine.stored("scene.json"),
                "--path",
                Machine.stored("path.json"),
                "--display",
                Machine.stored("panel.json"),
                "--meter",
                "simulated",
                "--size",
                "256x144",
                "--fps",
                30,
                "--budget",
                "90%",
                "--policy",
                "adaptive,powernet",
                "--out",
                folder.resolve("out"));

        assertThat(said).contains("earlier renderer", "Clocks were").doesNotContain("warning", "calibrated first");
        assertThat(InProcess.summary(folder.resolve("out")).runs())
                .hasSize(2)
                .allSatisfy(run -> assertThat(run.meanW()).isLessThan(1.05 * run.budgetW()));
        assertThat(profile).hasBinaryContent(stored);
    }

    @Test
    void resultsAndClockGridsStillOpen() {
        assertThat(InProcess.run(later, "report", Machine.stored("results"), "--out", folder.resolve("page.html")))
                .contains("12.05 simulated watts");
        assertThat(InProcess.run(
                        later,
                        "clocks",
                        "train",
                        Machine.stored("clocks/grid.csv"),
                        "--out",
                        folder.resolve("clocks.onnx")))
                .contains("Trained on 2");
    }

    private List<List<Object>> replay(Installation installation, String name) {
        String said = InProcess.run(
                installation,
                "bench",
                "--replay",
                Machine.stored("scene.survey"),
                "--budget",
                "80%",
                "--policy",
                EVERY_POLICY,
                "--setting",
                "ssr=min",
                "--out",
                folder.resolve(name));
        assertThat(said).doesNotContain("warning");
        return InProcess.summary(folder.resolve(name)).runs().stream()
                .map(run -> Arrays.<Object>asList(
                        run.policy(),
                        run.meanW(),
                        run.meanError(),
                        run.switches(),
                        firstPrediction(folder.resolve(name).resolve(run.csv()))))
                .toList();
    }

    private static String firstPrediction(Path log) {
        try {
            List<String> lines = Files.readAllLines(log);
            return lines.get(1).split(",")[List.of(lines.get(0).split(",")).indexOf("predicted_w")];
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void copyFiles(Path from, Path to) {
        for (File file : from.toFile().listFiles()) {
            AtomicFile.write(to.resolve(file.getName()), out -> Files.copy(file.toPath(), out));
        }
    }
}
