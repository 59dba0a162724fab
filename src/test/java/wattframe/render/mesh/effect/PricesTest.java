package wattframe.render.mesh.effect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.testing.Meshes;
import wattframe.testing.Views;

class PricesTest {
    @Test
    void everyCounterHasBothPrices() {
        assertThat(Effects.COUNTERS).isNotEmpty().allSatisfy(work -> {
            assertThat(work.operations).as("the operations of %s", work.name).isNotNull();
            assertThat(work.cycles).as("the simulated cycles of %s", work.name).isNotNull();
        });
    }

    @Test
    void everyLowerLevelIsCheaperByBothPrices() {
        FrameStats view = Views.random(new Random(1));
        for (MeshEffect effect : Effects.ALL) {
            List<Blend> rising = Stream.of(2, 1, 0)
                    .map(level ->
                            Effects.SPACE.best().with(effect.index(), level).asBlend())
                    .toList();
            assertThat(rising.stream()
                            .map(blend -> Meshes.PRICES.operations(view, blend).flops())
                            .toList())
                    .as(effect.name)
                    .isSorted()
                    .doesNotHaveDuplicates();
            assertThat(rising.stream()
                            .map(blend -> Meshes.PRICES.cycles(view, blend).pixels())
                            .toList())
                    .as(effect.name)
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }
}
