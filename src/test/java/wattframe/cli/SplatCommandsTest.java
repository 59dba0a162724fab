package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.report.Summary;
import wattframe.scene.splat.Splats;
import wattframe.session.Installation;
import wattframe.survey.SurveyTable;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.testing.SplatScenes;

/** The commands that were written for meshes, on a file of splats. They share one ranking of it. */
class SplatCommandsTest {
    @TempDir
    private static Path folder;

    private static Installation installation;
    private static Path file;

    @BeforeAll
    static void writeSplats() throws IOException {
        Machine.openGl().close();
        installation = new Installation(Meshes.BACKEND, Machine.root(), folder.resolve("home"));
        Splats splats = SplatScenes.random(1500, 0, false, 0.06f);
        ByteBuffer records = ByteBuffer.allocate(32 * splats.count()).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < splats.count(); i++) {
            records.asFloatBuffer().put(splats.positions(), 3 * i, 3).put(splats.scales(), 3 * i, 3);
            records.position(records.position() + 24);
            for (int channel = 0; channel < 4; channel++) {
                records.put((byte) Math.round(255 * splats.colours()[4 * i + channel]));
            }
            records.put(new byte[] {-1, -128, -128, -128});
        }
        file = Files.write(folder.resolve("cloud.splat"), records.array());
    }

    @Test
    void aShotWaitsForTheRankingOnlyIfItPrunesAndThenKeepsIt() {
        Installation fresh = new Installation(Meshes.BACKEND, Machine.root(), folder.resolve("fresh"));
        Path rankings = fresh.home().resolve("rankings");
        InProcess.run(
                fresh, "shot", file, "--size", "32x32", "--setting", "cutoff=min", "--out", folder.resolve("a.png"));
        assertThat(rankings).doesNotExist();

        InProcess.run(
                fresh, "shot", file, "--size", "32x32", "--setting", "splats=mid", "--out", folder.resolve("b.png"));
        assertThat(rankings).isNotEmptyDirectory();
    }

    @Test
    void anEffectOfTheOtherRendererIsRefusedWithThisOnesEffects() {
        Launch.Result result = Launch.run("shot", file, "--setting", "ssr=min", "--out", folder.resolve("c.png"));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("ssr", "resolution, splats, harmonics, cutoff");
    }

    @Test
    void aBenchmarkHoldsItsBudgetWithTheSplatRenderersEffects() throws IOException {
        Path out = folder.resolve("bench");
        String said = InProcess.run(
                installation,
                "bench",
                file,
                "--meter",
                "mobile",
                "--size",
                "96x54",
                "--fps",
                15,
                "--seconds",
                6,
                "--budget",
                "50%",
                "--policy",
                "adaptive,max",
                "--floor",
                "cutoff=mid",
                "--no-calibrate",
                "--out",
                out);

        assertThat(said).doesNotContain("earlier renderer");
        List<Summary.Run> runs = InProcess.summary(out).runs();
        assertThat(runs.get(0).relativePower()).isBetween(0.35, 0.53);
        // Scoring sorts exactly, though the camera moves.
        assertThat(runs.get(1).meanError()).isZero();
        assertThat(Files.readAllLines(out.resolve(runs.get(0).csv())).get(0)).contains("splats_level", "cutoff_level");
    }

    @Test
    void aSurveyPricesEverySettingAndCanBeReplayed() {
        Path survey = folder.resolve("cloud.survey");
        InProcess.run(installation, "survey", file, "--size", "48x27", "--views", 2, "--rounds", 1, "--out", survey);

        SurveyTable table = SurveyTable.read(survey);
        // Blending depends on three effects, and would cost nothing at a combination that was never timed.
        assertThat(table.survey().timings().stream()
                        .filter(timing -> !timing.passMs().isEmpty())
                        .map(timing ->
                                table.space().settings().get(timing.setting()).with(2, 0))
                        .distinct())
                .hasSize(27);
        Path out = folder.resolve("replay");
        InProcess.run(
                installation,
                "bench",
                "--replay",
                survey,
                "--seconds",
                3,
                "--budget",
                "50%",
                "--policy",
                "adaptive,oracle,pareto,resolution-pid",
                "--out",
                out);
        assertThat(InProcess.summary(out).runs()).hasSize(4);
    }
}
