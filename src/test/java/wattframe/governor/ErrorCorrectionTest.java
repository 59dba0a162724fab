package wattframe.governor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wattframe.frame.ErrorSample;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.render.mesh.effect.Effects;

class ErrorCorrectionTest {
    private static final SettingSpace SPACE = Effects.SPACE;
    private static final Setting COARSE = SPACE.parse("resolution=min");
    private static final Setting DULL = SPACE.parse("ssr=min");

    private final ErrorCorrection correction = new ErrorCorrection(SPACE, null, Map.of());

    @Test
    void aSampleCorrectsTheEffectThatItMeasuredMoreThanTheOthers() {
        for (int second = 0; second < 8; second++) {
            correction.update(
                    forecast(0.02),
                    second,
                    List.of(new ErrorSample(second % 2 == 0 ? DULL : COARSE, second % 2 == 0 ? 0.08 : 0.04, second)));
        }
        assertThat(correction.error(DULL)).isCloseTo(0.08, withinPercentage(8));
        assertThat(correction.error(COARSE)).isCloseTo(0.04, withinPercentage(8));
    }

    @Test
    void aLateSampleIsJudgedAgainstItsOwnView() {
        correction.update(forecast(0.02), 0, List.of());
        correction.update(forecast(0.1), 3, List.of(new ErrorSample(DULL, 0.04, 0)));

        assertThat(correction.error(DULL)).isCloseTo(0.2, withinPercentage(1));
    }

    private static Forecast forecast(double errorPerLevel) {
        Forecast forecast = new Forecast(SPACE, 30, 0, 0);
        for (Setting setting : SPACE.settings()) {
            forecast.errors[setting.index()] = (float)
                    (errorPerLevel * IntStream.range(0, 6).map(setting::level).sum());
        }
        return forecast;
    }
}
