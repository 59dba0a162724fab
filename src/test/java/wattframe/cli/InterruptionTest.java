package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wattframe.survey.Survey;
import wattframe.survey.SurveyTable;
import wattframe.testing.Machine;
import wattframe.testing.StandIn;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process can only be killed there")
class InterruptionTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needsOpenGl() {
        Machine.openGl().close();
    }

    @Test
    void aCalibrationThatIsStoppedSaysSoAndStoresNothing() throws InterruptedException {
        Launch launch = Launch.start(Map.of("WATTFRAME_HOME", folder.toString()), "calibrate", "--meter", "simulated");
        launch.awaitFile(folder.resolve("profiles"));
        launch.process().destroy();

        Launch.Result result = launch.await();
        assertThat(result.exitCode()).isEqualTo(143);
        assertThat(result.err())
                .contains("Interrupted. The calibration is dropped")
                .doesNotContain("Exception");
        assertThat(folder.resolve("profiles")).isDirectoryNotContaining("glob:**.zip");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalRunsNoNativeDestructorUnderAThreadThatMayBeCompiling() throws Exception {
        StandIn crashing = StandIn.compile("crash_at_exit.c", folder.resolve("crash.so"));
        Launch launch = Launch.start(
                Map.of("WATTFRAME_HOME", folder.toString(), "LD_PRELOAD", crashing.place()),
                "calibrate",
                "--meter",
                "simulated");
        launch.awaitFile(folder.resolve("profiles"));

        launch.process().destroy();

        assertThat(launch.await().exitCode()).isEqualTo(143);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCommandThatEndsByItselfRunsNoNativeDestructorEither() throws Exception {
        StandIn crashing = StandIn.compile("crash_at_exit.c", folder.resolve("crash.so"));
        Map<String, String> environment = Map.of("LD_PRELOAD", crashing.place());
        Path picture = folder.resolve("shot.png");

        Launch done = Launch.start(environment, "shot", Machine.stored("scene.json"), "--size=16x9", "--out", picture);
        Launch refused = Launch.start(environment, "shot", folder.resolve("missing.glb"), "--out", picture);

        assertThat(done.await().exitCode()).isZero();
        assertThat(refused.await().exitCode()).isEqualTo(2);
        assertThat(picture).isNotEmptyFile();
    }

    @Test
    void aSurveyThatIsKilledLeavesTheViewsThatItScored() throws InterruptedException {
        Path file = folder.resolve("killed.survey");
        Launch launch = Launch.start(
                Map.of(), "survey", Machine.stored("scene.json"), "--size", "16x9", "--gpu", "llvmpipe", "--out", file);
        launch.awaitFile(file);
        launch.process().destroyForcibly().waitFor();

        assertThat(Survey.read(file).views().get(0).errors()).hasSize(729);
        assertThatThrownBy(() -> SurveyTable.read(file))
                .hasMessageContaining("run the same 'wattframe survey' command");
    }
}
