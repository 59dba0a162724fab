package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import wattframe.cli.console.Console;
import wattframe.report.Results;
import wattframe.report.Summary;
import wattframe.session.Installation;

/** Runs the command in this process, on any backend. */
final class InProcess {
    private InProcess() {}

    /** Returns all that it printed, and fails the test unless it succeeds. */
    static String run(Installation installation, Object... arguments) {
        Launch.Result result = attempt(installation, arguments);
        String said = result.err() + result.out();
        assertThat(result.exitCode()).as(said).isZero();
        return said;
    }

    static Launch.Result attempt(Installation installation, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                new PrintStream(out, true, StandardCharsets.UTF_8), new PrintStream(err, true, StandardCharsets.UTF_8));
        int exitCode = new Main(console, installation)
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Launch.Result(exitCode, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    static Summary summary(Path folder) {
        return new Results(folder).summary();
    }
}
