package wattframe.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import wattframe.window.Context;

/** Publishes what the results are measured on, and the last commit that changed the product. For Linux. */
final class Machine {
    private Machine() {}

    static void run() throws IOException {
        String processor = Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.split(": ")[1])
                .findFirst()
                .orElseThrow();
        String commit = new ProcessBuilder("git", "log", "-1", "--format=%h", "--", "src/main")
                .directory(Stage.ROOT.toFile())
                .start()
                .inputReader()
                .readLine();
        try (Context context = Context.offscreen(null)) {
            ResultPages.publishText(
                    "machine",
                    "| Source | Processor | Java | OpenGL |\n|---|---|---|---|\n| `%s` | %s, %d cores | %s | %s; %s |",
                    commit,
                    processor,
                    Runtime.getRuntime().availableProcessors(),
                    System.getProperty("java.version"),
                    context.gl().renderer(),
                    context.gl().version());
        }
    }
}
