package wattframe.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.testing.Scenes;

class FramingTest {
    @ParameterizedTest
    @CsvSource({"640, 400, 0.31", "1280, 720, 0.19", "2560, 1440, 0.19", "800, 900, 0.25"})
    void theSubjectLiesInTheMiddleOfWhatThePanelLeavesAndAllOfItShows(int width, int height, double mostCovered) {
        Size size = new Size(width, height);
        double covered = Panel.shareOfWidth(size, 1);
        FrameInput framed = Framing.besidePanel(FrameInput.of(Scenes.FACING), covered, size.aspect());

        assertThat(covered).isLessThan(mostCovered);
        assertThat(0.5 + framed.shift().right() / 2).isCloseTo((1 + covered) / 2, within(1e-6));
        double subjectWidth = Math.min(4.0 / 3, size.aspect()) * tangent(FrameInput.of(Scenes.FACING));
        assertThat((1 - covered) * size.aspect() * tangent(framed)).isGreaterThan(0.999 * subjectWidth);
    }

    private static double tangent(FrameInput input) {
        return Math.tan(Math.toRadians(input.camera().verticalFovDegrees() / 2));
    }
}
