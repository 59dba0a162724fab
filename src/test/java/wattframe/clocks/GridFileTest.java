package wattframe.clocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.frame.WattKind;
import wattframe.task.BadInputException;

class GridFileTest {
    private static final String TOP = "a,1000,4000,2.5,100.5,6000,400,150,50,300,100,500,100,200,1000,1.5";
    private static final String LOW = "a,500,4000,5,60,6000,400,150,50,300,100,500,100,200,1000,1.5";

    @TempDir
    private Path folder;

    @Test
    void countersBecomeTheFiveFeatures() throws IOException {
        Grid grid = Kernels.read(folder, List.of(Kernels.HEADER.replace(",ipc", ",executed_ipc"), TOP, LOW));
        Measurement low = grid.workloads.get(0).rows().get(0);
        assertThat(low.joules()).isCloseTo(0.3, within(1e-9));
        assertThat(low.features(grid.range.top()))
                .containsExactly(new float[] {log(1), log(0.5), log(0.2), log(1.5), 0.5f}, within(1e-6f));
        assertThat(grid.kind()).isEqualTo(WattKind.MEASURED);
    }

    @Test
    void aNameIsOneHoweverItsAccentIsEncoded() throws IOException {
        List<String> lines = List.of(Kernels.HEADER, TOP.replace("a", "\u00e1"), LOW.replace("a", "a\u0301"));
        assertThat(Kernels.read(folder, lines).workloads).hasSize(1);
    }

    @Property(seed = "9", tries = 60)
    void howASpreadsheetSavesItChangesNothing(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> clean = Kernels.lines(3, seed);
        String delimiter = List.of(",", ";", "\t").get(random.nextInt(3));
        boolean hasDecimalCommas = random.nextBoolean();
        String quote = random.nextBoolean() || (hasDecimalCommas && delimiter.equals(",")) ? "\"" : "";
        List<String> lines = new ArrayList<>();
        for (String line : clean) {
            List<String> cells = Arrays.asList(line.split(",", -1));
            Collections.shuffle(cells, new Random(seed));
            lines.add(cells.stream()
                    .map(cell -> quote + (hasDecimalCommas ? cell.replace('.', ',') : cell) + quote)
                    .collect(Collectors.joining(delimiter)));
        }
        Collections.shuffle(lines.subList(1, lines.size()), random);
        lines.add(1 + random.nextInt(lines.size()), delimiter.repeat(random.nextInt(3)));
        lines.addAll(0, random.nextBoolean() ? List.of("Clock sweep", "") : List.of());
        String text = String.join(random.nextBoolean() ? "\r\n" : "\n", lines);
        byte[] saved = random.nextBoolean()
                ? text.getBytes(StandardCharsets.UTF_8)
                : ("\uFEFF" + text).getBytes(random.nextBoolean() ? StandardCharsets.UTF_8 : StandardCharsets.UTF_16LE);
        assertThat(read(saved).workloads)
                .isEqualTo(read(String.join("\n", clean).getBytes(StandardCharsets.UTF_8)).workloads);
    }

    @Property(seed = "10", tries = 300)
    void aDamagedGridIsRefusedOrGivesFiniteFigures(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(String.join("\n", Kernels.lines(2, seed)));
        for (int i = random.nextInt(3); i >= 0; i--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(8),
                    List.of("", ",", "\"", "\n", "-", "e300", "e-320", "NaN", "0", ";")
                            .get(random.nextInt(10)));
        }
        Grid grid;
        try {
            grid = read(text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageContaining(".csv");
            return;
        }
        assertThat(grid.workloads.stream().flatMap(workload -> workload.rows().stream()))
                .allSatisfy(row -> {
                    assertThat(row.joules()).isBetween(1e-30, 1e30);
                    for (float feature : row.features(grid.range.top())) {
                        assertThat(feature).isFinite();
                    }
                });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "',ipc'|',other'|lacks columns that the model needs: ipc (or executed_ipc)",
                "inst_fp_64|x|needs: inst_fp_64",
                "',100.5,'|',n/a,'|row 2: power/W: 'n/a' is not a number",
                "',100.5,'|',0,'|row 2: power/W is zero",
                "',100.5,'|',-3,'|row 2: power/W is negative",
                "',100.5,'|',1e300,'|row 2: power/W is out of range",
                "',100.5,'|',100,5,'|row 2: it has more cells than the header",
                "a,1000|a,1.5|coreF must be in MHz",
                "a,500|a,1000|row 3: a has other figures at 1000/4000 MHz",
                "a,500|b,500|row 2: a has no other row"
            })
    void aMistakeIsNamed(String right, String wrong, String message) {
        List<String> lines = Stream.of(Kernels.HEADER, TOP, LOW)
                .map(line -> line.replace(right, wrong))
                .toList();
        assertThatThrownBy(() -> Kernels.read(folder, lines))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"Total, 9000, 36000", "Mittelwert, 750, 3000", "Total, 150000, 36000", "'', 9000, 36000"})
    void aSpreadsheetsLastRowIsNamedAndNoKernelIsBlamed(String name, String core, String memory) {
        List<String> lines = new ArrayList<>(Kernels.lines(2, 1));
        lines.add(TOP.replace("a,1000,4000", String.join(",", name, core, memory)));
        assertThatThrownBy(() -> Kernels.read(folder, lines))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("row 14: ", "a total or a mean")
                .hasMessageNotContaining("kernel 0");
    }

    @Test
    void aSlipThatMakesNewTopClocksIsPointedTo() {
        List<String> lines = new ArrayList<>(Kernels.lines(2, 1));
        lines.set(9, lines.get(9).replace(",750,", ",7500,"));
        assertThatThrownBy(() -> Kernels.read(folder, lines))
                .hasMessageContainingAll("no row for kernel 0 at the top clocks", "the highest coreF is in row 10");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "measured|simulated|row 3: its watts are simulated, but those of row 2 are measured;",
                "Simulated|''|row 3: its watts are measured (watt_kind is empty), but those of row 2 are simulated",
                "measured|guessed|row 3: watt_kind must be"
            })
    void wattsOfTwoKindsAreRefused(String first, String second, String message) {
        List<String> lines = List.of(Kernels.HEADER + ",watt_kind", TOP + "," + first, LOW + "," + second);
        assertThatThrownBy(() -> Kernels.read(folder, lines))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private static float log(double ratio) {
        return (float) Math.log(0.01 + ratio);
    }

    private static Grid read(byte[] content) throws IOException {
        Path file = Files.write(Files.createTempFile("grid", ".csv"), content);
        try {
            return GridFile.read(file);
        } finally {
            Files.delete(file);
        }
    }
}
