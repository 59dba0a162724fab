package wattframe.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import wattframe.asset.Warning;
import wattframe.io.Json;

class ConsoleTest {
    private static final String NAME = "é\033[2J\007\r\177\233\u202E.png";
    private static final String SHOWN = "é\\u001b[2J\\u0007\\u000d\\u007f\\u009b\\u202e.png";

    private final ByteArrayOutputStream said = new ByteArrayOutputStream();
    private final PrintStream stream = new PrintStream(said, true, StandardCharsets.UTF_8);
    private final Console console = new Console(stream, stream);

    @Test
    void resultsNotesFailuresAndBugsShowControlCharactersEscaped() {
        console.result(NAME);
        console.note(NAME);
        console.fail(NAME);
        console.bug(new IllegalStateException(NAME));

        assertThat(said.toString(StandardCharsets.UTF_8).lines())
                .startsWith(SHOWN, SHOWN, "wattframe: " + SHOWN)
                .contains("java.lang.IllegalStateException: " + SHOWN);
    }

    @Test
    void jsonStillMeansTheSame() throws IOException {
        console.document(Json.text(new String[] {NAME}));

        assertThat(Json.parse(said.toByteArray(), String[].class)).containsExactly(NAME);
    }

    @Test
    void aNameCannotStartALineOfItsOwn() {
        console.note(Warning.missingTexture("a\nWarnings:  0").line());
        console.note("a\nWarnings:  0");
        console.result("a\nWarnings:  0");

        assertThat(said.toString(StandardCharsets.UTF_8).lines())
                .hasSize(3)
                .allMatch(line -> line.contains("a\\u000aWarnings"));
    }
}
