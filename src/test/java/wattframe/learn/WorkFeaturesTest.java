package wattframe.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.frame.FrameStats;
import wattframe.render.mesh.effect.Effects;

class WorkFeaturesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "resolution=mid | shaded_pixels.max | 0.25",
                "resolution=mid | fxaa_pixels.max | 1",
                "resolution=min,fxaa=mid | fxaa_pixels.mid | 0.36",
                "resolution=min,fxaa=mid | fxaa_pixels.max | 0",
                "resolution=mid | vertices | 0",
                "resolution=mid | vertices_at_mid | 1",
                "resolution=min | shadow_draws | 1"
            })
    void eachCountFollowsThePixelsThatItIsDrawnOn(String setting, String column, double share) {
        double[] ones = new double[Effects.COUNTERS.size()];
        Arrays.fill(ones, 1);
        WorkFeatures features = new WorkFeatures(Effects.SPACE);
        double[] row = features.row(new FrameStats(List.of(), ones), Effects.SPACE.parse(setting), 1);
        assertThat(row[features.names().indexOf(column)]).isCloseTo(share, within(1e-6));
    }
}
