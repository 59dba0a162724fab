package wattframe.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import wattframe.testing.Machine;

/** An X server of its own, and a hand on its keyboard and mouse. */
final class Desktop implements AutoCloseable {
    private final Process server;
    private final String display;

    Desktop() throws IOException {
        Machine.requireProgram("Xvfb");
        Machine.requireProgram("xdotool");
        server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
    }

    Launch launch(Object... arguments) {
        return Launch.start(environment(), arguments);
    }

    Map<String, String> environment() {
        return Map.of("DISPLAY", display);
    }

    String xdotool(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList());
        builder.environment().put("DISPLAY", display);
        try {
            return new String(builder.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.destroy();
    }
}
