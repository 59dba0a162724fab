package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.report.Summary;
import wattframe.session.Installation;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;

/** {@code --min-fps} and {@code frame-cap}, live and replayed. */
class FrameRateTest {
    private static final Path HALL = Machine.root().resolve("surveys/hall.survey");

    @TempDir
    Path folder;

    private String said;

    @Test
    void aBenchmarkLowersTheFrameRateOnlyIfItIsAllowedTo() {
        Summary.Run held = bench("--seconds 8 --budget 10% --replay", HALL).get(0);
        assertThat(said).contains("--min-fps lets the frame rate fall");
        assertThat(held.meanFps()).isEqualTo(30);
        assertThat(held.heldBudget()).isFalse();

        Summary.Run lowered = bench("--seconds 8 --budget 10% --min-fps 5 --check --replay", HALL)
                .get(0);
        assertThat(said)
                .contains("at a lower frame rate")
                .containsPattern("It drew [\\d.]+ fps of the \\d+ fps asked for");
        assertThat(lowered.meanFps()).isBetween(5.0, 25.0);
        assertThat(lowered.missedFrames()).isZero();
        assertThat(folder.resolve(lowered.csv())).content().contains("lowered_frame_rate");
    }

    @Test
    void aCapIsScoredOnItsStalePicturesLiveAsInAReplay() {
        Machine.openGl().close();
        List<Summary.Run> live = bench(
                "--seconds 2 --fps 15 --size 96x54 --meter mobile --no-calibrate --budget 40% --policy frame-cap,max",
                "hall");
        Summary.Run capped = live.get(0);
        assertThat(capped.meanFps()).isBetween(4.0, 12.0);
        assertThat(capped.relativePower()).isCloseTo(0.4, within(0.08));
        assertThat(capped.meanError()).isGreaterThan(0.01 + live.get(1).meanError());

        Summary.Run replayed = bench("--seconds 8 --budget 40% --policy frame-cap --replay", HALL)
                .get(0);
        assertThat(replayed.meanFps()).isBetween(8.0, 16.0);
        assertThat(replayed.meanError()).isGreaterThan(0.01);
    }

    @Test
    void aSurveyWithoutStalePicturesGivesACapNoScore() {
        Summary.Run capped = bench("--budget 40% --policy frame-cap --replay", Machine.stored(2, "scene.survey"))
                .get(0);
        assertThat(said).contains("frame-cap is not scored");
        assertThat(capped.meanError()).isNull();
    }

    private List<Summary.Run> bench(String options, Object last) {
        said = InProcess.run(
                new Installation(Meshes.BACKEND, Machine.root(), folder.resolve("home")),
                Stream.of(Stream.of("bench", "--out", folder), Stream.of(options.split(" ")), Stream.of(last))
                        .flatMap(words -> words)
                        .toArray());
        return InProcess.summary(folder).runs();
    }
}
