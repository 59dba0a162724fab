package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import wattframe.testing.Machine;

/** The command, in a process of its own, as a user runs it. It has no display unless it is given one. */
record Launch(Process process, Path outFile, Path errFile) {
    record Result(int exitCode, String out, String err) {}

    static Result run(Object... arguments) {
        return start(Map.of(), arguments).await();
    }

    static Launch start(Map<String, String> environment, Object... arguments) {
        return startMain(Main.class, environment, arguments);
    }

    static Launch startMain(Class<?> main, Map<String, String> environment, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // These runs are too short to repay the optimising compiler, which takes a quarter of their time.
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "-Dwattframe.root=" + Machine.root(),
                // Decimal commas, to show up any number that is written in the user's locale.
                "-Duser.language=de",
                main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        try {
            Path out = Files.createTempFile(Machine.root().resolve("target"), "launch", ".out");
            Path err = Files.createTempFile(Machine.root().resolve("target"), "launch", ".err");
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
            builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
            builder.environment().putAll(environment);
            return new Launch(builder.start(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns when the file is there, or the command has ended. */
    void awaitFile(Path file) throws InterruptedException {
        while (!Files.exists(file) && process.isAlive()) {
            Thread.sleep(50);
        }
    }

    Result await() {
        try {
            assertThat(process.waitFor(4, TimeUnit.MINUTES))
                    .as("the command ends")
                    .isTrue();
            return new Result(process.exitValue(), Files.readString(outFile), Files.readString(errFile));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        } finally {
            process.destroyForcibly();
        }
    }
}
