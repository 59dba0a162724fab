package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.cli.console.ExitCode;
import wattframe.io.Json;
import wattframe.report.Summary;
import wattframe.session.Installation;
import wattframe.testing.Machine;

class ReplayCommandTest {
    private static final String SURVEY =
            Machine.root().resolve("surveys/hall.survey").toString();

    @TempDir
    Path out;

    @Test
    void aReplayWritesTheSameResultsAsALiveRunAndPassesItsCheck() throws IOException {
        Launch.Result launch = bench(
                "hall", "--replay", SURVEY, "--budget", "60%", "--policy", "oracle,mid", "--seconds", "3", "--check");

        assertThat(launch.exitCode()).isZero();
        Summary summary = Json.parse(Files.readAllBytes(out.resolve("summary.json")), Summary.class);
        assertThat(summary.replayed()).isTrue();
        assertThat(summary.runs().get(0).relativeError())
                .isLessThan(summary.runs().get(1).relativeError());
        assertThat(out.resolve("report.html")).isNotEmptyFile();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process can only be killed there")
    void aReplayThatIsStoppedKeepsTheRunsSoFar() throws InterruptedException {
        String budgets = IntStream.range(20, 400).mapToObj(share -> share + "%").collect(Collectors.joining(","));
        Launch launch =
                Launch.start(Map.of(), "bench", "--replay", SURVEY, "--budget", budgets, "--fps", "10", "--out", out);
        launch.awaitFile(out.resolve(Summary.FILE));
        launch.process().destroy();

        assertThat(launch.await().exitCode()).isEqualTo(ExitCode.INTERRUPTED);
        Summary summary = InProcess.summary(out);
        assertThat(summary.complete()).isFalse();
        assertThat(summary.runs().get(0).scoredFrames()).isEqualTo(600);
        assertThat(out.resolve("report.html")).content().contains("Until it was interrupted");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --policy min --pin ssr=max --seconds 1 | --pin and --floor have no effect
            --policy min --min-fps 5 --seconds 1 | --min-fps has no effect
            --policy min --max-error 2 --seconds 1 | write --max-error 2%
            --policy min --fps 1 --seconds 90 | the path ends after 60.0 s
            """)
    void anOptionThatCanDoNothingIsPointedOut(String options, String warning) {
        Launch.Result result = bench(Stream.concat(Stream.of("--replay", SURVEY), Stream.of(options.split(" ")))
                .toArray(String[]::new));
        assertThat(result.exitCode()).isZero();
        assertThat(result.err()).contains(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hall --policy oracle | only under 'bench --replay'
            subway --replay SURVEY | a survey of hall, not of subway
            --replay SURVEY --size 64x64 | cannot differ
            --replay SURVEY --gpu radeon | cannot differ
            --replay SURVEY --min-fps 31 | --min-fps is above the frame rate
            --replay pom.xml | pom.xml is no survey
            --policy mid | give a SCENE
            """)
    void aMistakeIsNamed(String arguments, String message) {
        Launch.Result launch = bench(Stream.of((arguments + " --budget 50%").split(" "))
                .map(word -> word.equals("SURVEY") ? SURVEY : word)
                .toArray(String[]::new));

        assertThat(launch.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(launch.err()).contains(message);
    }

    private Launch.Result bench(String... arguments) {
        return InProcess.attempt(
                Installation.current(),
                Stream.concat(Stream.of("bench", "--out", out), Stream.of(arguments))
                        .toArray());
    }
}
