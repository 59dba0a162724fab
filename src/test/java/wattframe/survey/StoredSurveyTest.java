package wattframe.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wattframe.frame.Blend;
import wattframe.testing.Garbled;
import wattframe.testing.Machine;

class StoredSurveyTest {
    private static final Path SURVEY = Machine.stored("scene.survey");

    @Test
    void theFirstFormatsSurveyStillOpens() {
        SurveyTable table = new SurveyTable(Survey.read(SURVEY));
        assertThat(table.survey().isFinished()).isTrue();
        assertThat(table.error(0, table.space().parse("fxaa=min").asBlend())).isCloseTo(0.0200875, within(1e-6));
        assertThat(table.wholeOverSum()).isCloseTo(1.014, within(0.001));
    }

    @Test
    void theSecondFormatsSurveyOfTheSameSceneHasTheSameErrorsAndSlices() {
        SurveyTable first = SurveyTable.read(SURVEY);
        SurveyTable second = SurveyTable.read(Machine.stored(2, "scene.survey"));
        assertThat(second.survey().views().get(0).errors())
                .isEqualTo(first.survey().views().get(0).errors());
        assertThat(second.referenceSlices(0)).isEqualTo(first.referenceSlices(0));
    }

    @Property(seed = "61", tries = 300)
    void aGarbledSurveyIsRefusedOrMakesATableOfNumbers(@ForAll long seed) throws IOException {
        ByteArrayOutputStream garbled = new ByteArrayOutputStream();
        try (InputStream in = new GZIPInputStream(
                        Files.newInputStream(Machine.stored(1 + (int) (seed & 1), "scene.survey")));
                OutputStream out = new GZIPOutputStream(garbled)) {
            String sound = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            out.write(Garbled.text(sound, new Random(seed)).getBytes(StandardCharsets.UTF_8));
        }
        Garbled.assertReadOrRefused(Machine.scratch("garbled.survey"), garbled.toByteArray(), file -> {
            SurveyTable table = new SurveyTable(Survey.read(file));
            Blend best = table.space().best().asBlend();
            assertThat(table.workSeconds(1, best) + table.error(1, best))
                    .isFinite()
                    .isPositive();
        });
    }
}
