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
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(said, true, StandardCharsets.UTF_8);
        int exitCode = new Main(new Console(stream, stream), installation)
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        assertThat(exitCode).as(said::toString).isZero();
        return said.toString(StandardCharsets.UTF_8);
    }

    static Summary summary(Path folder) {
        return new Results(folder).summary();
    }
}
