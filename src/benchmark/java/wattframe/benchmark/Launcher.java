package wattframe.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import wattframe.io.Json;
import wattframe.report.Summary;

/** Runs {@code wattframe} as a user does, in a process of its own. */
final class Launcher {
    private Launcher() {}

    /** The options are split at spaces, so whatever names a file goes among the files, which follow them. */
    static ProcessBuilder command(String options, String... files) {
        List<String> words = Stream.of(
                        Stream.of(Stage.ROOT.resolve("wattframe").toString()),
                        Stream.of(options.split(" ")),
                        Stream.of(files))
                .flatMap(part -> part)
                .toList();
        ProcessBuilder builder = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
        // A profile of the user's would change the results, and a display would give run a window.
        builder.environment().put("WATTFRAME_HOME", folderOf("home").toString());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return builder;
    }

    /** Returns the standard output. */
    static String run(String options, String... files) throws IOException {
        Process process = command(options, files).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("wattframe " + options + " failed after this:\n" + output);
        }
        return output;
    }

    static Path folderOf(String name) {
        return Stage.ROOT.resolve("target/benchmarks").resolve(name);
    }

    static Summary bench(String name, String scene, String options) throws Exception {
        return Stage.measured(name, Summary.class, () -> {
            run("bench " + options + " --out", folderOf(name).toString(), Stage.fileOf(scene));
            return Json.parse(Files.readAllBytes(folderOf(name).resolve(Summary.FILE)), Summary.class);
        });
    }

    static Summary.Run runOf(Summary summary, String policy) {
        return summary.runs().stream()
                .filter(run -> run.policy().equals(policy))
                .findFirst()
                .orElseThrow();
    }
}
