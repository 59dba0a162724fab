package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.testing.Machine;

class MistakesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        run nowhere.glb --budget 5W                     | nowhere.glb
        run @/corrupt.glb --budget 5W                   | corrupt.glb
        run hall --budget plenty                        | not a budget
        run hall --budget -5W                           | above zero
        run hall --budget 1,500mW                       | ambiguous
        run hall                                        | give a goal
        run hall --budget 5W --max-error 0.1            | only one of
        run hall --budget 5W --budget 6W                | one --budget
        run hall --max-error 0.1 --policy powernet      | only budgets
        run hall --battery-life 3                       | with its unit
        run hall --battery-life 3h --meter nvml         | --meter battery
        run hall --budget 5W --pin ssr                  | effect=level
        run hall --budget 5 --pin ssr=min --floor ssr=mid | pinned below its floor
        run hall --budget 5W --min-fps 0                | above zero
        bench hall --out @/out                          | give a goal
        bench hall --budget 5W --policy best --out @/o  | not a policy
        bench hall --budget 5W --seconds 0 --out @/o    | above zero
        bench hall --budget 5W --path none.json --out @ | none.json
        bench hall --budget 5W --out @/corrupt.glb      | is a file
        shot hall --upscale cubic --out @/a.png         | BILINEAR
        bench --replay @/a --upscale bilinear --budget 5 --out @/o | --upscale does not apply
        shot hall --size 0x9 --out @/a.png              | at least one pixel
        shot hall --setting ssr=off --out @/a.png       | not a level
        shot hall --eye 1,2 --out @/a.png               | three numbers
        shot hall --eye 1,2,3 --target 1,2,3 --out a.png| same point
        shot hall --samples 0 --out @/a.png             | from 1 to
        record hall --out @/a.gif                       | give a goal
        record hall --budget 5W --out @/a.webm          | none of them
        record hall --budget 5W --fps 60 --out @/a.gif  | faster than 50
        record hall --budget 5W --split mid --out @/o   | MAX, MIN
        shot hall --out @/a.jpg                         | .png
        bench hall --budget 5W --display lcd --out @/o  | not a display
        bench hall --budget 5W --min-psnr 40 --out @/o  | need --foveate
        bench hall --budget 5 --foveate --only display --out @/o | needs a --display
        bench hall --budget 5 --foveate --gaze pointer --out @/o | needs a window
        foveate hall --view-angle 180 --out @/o         | from 10 to 140
        foveate hall --min-ssim 98 --out @/o            | below 1
        run hall --budget 5W,6W                         | one --budget
        run hall --budget 5W --fps 30,15                | ambiguous
        run hall --budget 5W --min-fps 30,15            | ambiguous
        run hall --budget 5W --seconds 5,10             | ambiguous
        run hall --budget 5W --out=                     | it is empty
        bench hall --budget 5W --out=                   | it is empty
        bench hall --policy min --path= --out @/o       | it is empty
        shot hall --time 5,10 --out @/a.png             | ambiguous
        clocks train @/a.csv --slowdown 5,10            | not one share
        devices --tdp -1                                | not one power above zero
        devices --tdp 45,60                             | not one power above zero
        shot hall --fov 45,60 --out @/a.png             | ambiguous
        foveate hall --min-psnr 35,40 --out @/o         | ambiguous
        soak hall --frames 20,000                       | not a whole number
        soak hall --frames 9999999999                   | too large
        bench --replay @/a --scale 2 --budget 5 --out @/o | --scale does not apply
        bench --replay @/a --exposure 1 --budget 5 --out @/o | --exposure does not apply
        calibrate --out @                               | profile.json is in the way
        train --out @                                   | models.json is in the way
        paint hall                                      | paint
        """)
    void aMistakeGetsOneLineAndExitCodeTwo(String line, String cause) throws IOException {
        Files.writeString(folder.resolve("corrupt.glb"), "glTF but not really");
        Files.writeString(folder.resolve("profile.json"), "{}");
        Files.writeString(folder.resolve("models.json"), "{}");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] arguments = Stream.of(line.split(" "))
                .map(word -> word.replace("@", folder.toString()))
                .toArray(String[]::new);

        assertThat(Main.execute(new PrintStream(out), new PrintStream(err), arguments))
                .isEqualTo(2);
        assertThat(err.toString().lines().filter(text -> !text.contains("% [")))
                .singleElement()
                .asString()
                .startsWith("wattframe: ")
                .contains(cause)
                .doesNotContain("Exception");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aSizeThatCannotBeDrawnIsRefusedBeforeCalibration() {
        Machine.openGl().close();
        Launch.Result result = Launch.start(
                        Map.of("WATTFRAME_HOME", folder.resolve("home").toString()),
                        "bench",
                        Machine.root().resolve("src/test/resources/models/quad.gltf"),
                        "--budget",
                        "50%",
                        "--size",
                        "70000x8",
                        "--out",
                        folder.resolve("out"))
                .await();
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("is too large").doesNotContain("calibrated first");
    }

    @Test
    void noOpenGlGetsOneLineAndExitCodeThree() {
        Assumptions.assumeTrue(System.getProperty("os.name").equals("Linux"));
        Launch.Result result = Launch.start(
                        Map.of("__EGL_VENDOR_LIBRARY_DIRS", folder.toString()),
                        "shot",
                        "hall",
                        "--out",
                        folder.resolve("a.png"))
                .await();
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err().lines().filter(text -> !text.contains("% [")))
                .singleElement()
                .asString()
                .contains("no OpenGL");
    }
}
