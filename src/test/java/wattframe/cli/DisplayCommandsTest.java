package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.report.Results;
import wattframe.report.Summary;
import wattframe.testing.Machine;

class DisplayCommandsTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needsOpenGl() {
        Machine.openGl().close();
    }

    @Test
    void readingsIncludeTheDisplayAndTheResultsGiveTheSplit() throws IOException {
        // It draws 2 W whatever it shows, and under a milliwatt for the picture.
        Path panel = Files.writeString(
                folder.resolve("flat.json"), "{\"red_w\": 0, \"green_w\": 0, \"blue_w\": 0.001, \"base_w\": 2}");
        run(
                "bench",
                tetrahedron(),
                "--policy",
                "max",
                "--display",
                panel,
                "--meter",
                "mobile",
                "--size",
                "64x36",
                "--fps",
                "4",
                "--seconds",
                "1",
                "--out",
                folder);

        Summary summary = new Results(folder).summary();
        Summary.Run best = summary.runs().get(0);
        assertThat(summary.display()).isEqualTo(new Summary.Display("flat.json", "modelled"));
        assertThat(summary.idleW()).isBetween(2.0, 2.01);
        assertThat(best.displayW()).isStrictlyBetween(2.0, 2.001);
        assertThat(best.renderingWatts()).isStrictlyBetween(0.0, 0.1);
        assertThat(folder.resolve(Summary.FILE)).content().contains("display_w");
        assertThat(folder.resolve(best.csv())).content().contains("display_w");
        assertThat(folder.resolve("report.html")).content().contains("simulated and modelled", "<th>Render<br>W</th>");
    }

    @Test
    void foveateComparesTheFourStrategiesWithPictures() throws IOException {
        String table = run("foveate", tetrahedron(), "--size", "96x54", "--out", folder);

        assertThat(table)
                .contains("simulated (mobile)", "modelled (powergs)", "on 1 of 1")
                .doesNotContain("missed", "NaN");
        assertThat(table.lines().filter(line -> line.contains(" met "))).hasSize(4);
        assertThat(Files.mismatch(folder.resolve("01-uniform.png"), folder.resolve("01-joint.png")))
                .isPositive();
    }

    private Path tetrahedron() throws IOException {
        return Files.writeString(
                folder.resolve("solid.obj"),
                "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    }

    private static String run(Object... arguments) {
        Launch.Result result = Launch.run(arguments);
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result.out();
    }
}
