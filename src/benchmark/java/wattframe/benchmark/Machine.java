package wattframe.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import wattframe.window.Context;

/** Publishes what the results are measured on, and the commits of the product behind them. For Linux. */
final class Machine {
    private Machine() {}

    static void run() throws IOException {
        String processor = Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.split(": ")[1])
                .findFirst()
                .orElseThrow();
        try (Context context = Context.offscreen(null)) {
            ResultPages.publishText(
                    "machine",
                    "The figures are from the source of `%s`, the models from `%s`, and the surveys from `%s`.\n\n"
                            + "| Processor | Java | OpenGL |\n|---|---|---|\n| %s, %d cores | %s | %s; %s |",
                    lastChange("HEAD", "src/main"),
                    lastChange(lastChange("HEAD", "models"), "src/main"),
                    lastChange(lastChange("HEAD", "surveys"), "src/main"),
                    processor,
                    Runtime.getRuntime().availableProcessors(),
                    System.getProperty("java.version"),
                    context.gl().renderer(),
                    context.gl().version());
        }
    }

    private static String lastChange(String upTo, String folder) throws IOException {
        return new ProcessBuilder("git", "log", "-1", "--format=%h", upTo, "--", folder)
                .directory(Stage.ROOT.toFile())
                .start()
                .inputReader()
                .readLine();
    }
}
