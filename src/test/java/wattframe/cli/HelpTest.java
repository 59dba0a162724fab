package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import wattframe.cli.console.Console;
import wattframe.session.Installation;

class HelpTest {
    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandsHelpHasAnExampleThatTheParserAccepts(String command) {
        List<String> examples = said((command + " --help").strip().split(" "))
                .lines()
                .filter(line -> line.startsWith("  wattframe " + command))
                .toList();
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            String[] words = example.replaceFirst("wattframe", "")
                    .replaceFirst(">.*", "")
                    .strip()
                    .split(" +");
            assertThat(commandLine().parseArgs(words).hasSubcommand())
                    .as(example)
                    .isTrue();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void tabCompletesCommandsOptionsAndPolicies(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("completion"), said("completion") + """
                offer() {
                  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
                  _complete_wattframe 2>/dev/null
                  echo "${COMPREPLY[@]}"
                }
                offer wattframe cali
                offer wattframe bench --bud
                offer wattframe run --policy powern
                """);
        Process bash = new ProcessBuilder("bash", script.toString()).start();
        assertThat(bash.inputReader().lines()).containsExactly("calibrate", "--budget", "powernet");
    }

    static Stream<String> commands() {
        return Stream.concat(Stream.of(""), commandLine().getSubcommands().keySet().stream());
    }

    private static CommandLine commandLine() {
        return new Main(new Console(System.out, System.err), Installation.current()).commandLine();
    }

    private static String said(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(Main.execute(new PrintStream(out, true, StandardCharsets.UTF_8), System.err, arguments))
                .isZero();
        return out.toString(StandardCharsets.UTF_8);
    }
}
