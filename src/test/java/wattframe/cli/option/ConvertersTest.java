package wattframe.cli.option;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.ITypeConverter;
import wattframe.io.FileNames;

class ConvertersTest {
    @Test
    void aTildeThatNoShellExpandedIsTheHomeFolder() {
        assertThat(FileNames.typed("~/results")).isEqualTo(Path.of(System.getProperty("user.home"), "results"));
        assertThat(FileNames.typed("~results")).isEqualTo(Path.of("~results"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Rate       | 29,97  | 29.97
        Rate       | 7,5    | 7.5
        Rate       | 60 Hz  | 60
        Rate       | 30fps  | 30
        Seconds    | 2,25   | 2.25
        Seconds    | 20s    | 20
        Degrees    | 90°    | 90
        Decibels   | 35 dB  | 35
        ImageError | 0,02   | 0.02
        ImageError | 2%     | 0.02
        Watts      | 7,5W   | 7.5
        """)
    void aNumberIsReadAsPeopleTypeIt(String kind, String text, double value) throws Exception {
        ITypeConverter<?> converter = (ITypeConverter<?>) Class.forName(Converters.class.getName() + "$" + kind)
                .getConstructor()
                .newInstance();
        assertThat(converter.convert(text)).isEqualTo(value);
    }
}
