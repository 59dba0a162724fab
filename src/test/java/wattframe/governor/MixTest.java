package wattframe.governor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import wattframe.frame.HeldEffect;
import wattframe.frame.SettingSpace;
import wattframe.testing.Meshes;

class MixTest {
    private static final SettingSpace SPACE = Meshes.BACKEND.space();
    private static final HeldEffect HELD =
            new HeldEffect(0, List.of(new HeldEffect.Step(0, 0), new HeldEffect.Step(0, 0.5, 2.0)), List.of());

    @Test
    void anExponentBendsTheErrorOfItsOwnStepAfterTheJumpAndLeavesTheCost() {
        Mix straight = Mix.of(SPACE.best().asBlend().with(0, 0.5), HELD);
        Mix bent = Mix.of(SPACE.best().asBlend().with(0, 1.5), HELD);

        assertThat(straight.errorShare()).isEqualTo(0.5);
        assertThat(bent.errorShare()).isEqualTo(0.625);
        assertThat(bent.costShare()).isEqualTo(0.5);
    }

    @Test
    void anExponentMustBeAboveZero() {
        assertThatIllegalArgumentException().isThrownBy(() -> new HeldEffect.Step(0, 0, 0.0));
        assertThatIllegalArgumentException().isThrownBy(() -> new HeldEffect.Step(0, 0, Double.NaN));
    }
}
