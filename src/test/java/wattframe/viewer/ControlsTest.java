package wattframe.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.governor.Goal;
import wattframe.render.mesh.effect.Effects;
import wattframe.session.PolicyName;

class ControlsTest {
    private static final SettingSpace SPACE = Effects.SPACE;
    private static final int SSR = 1;

    @Test
    void aPinOutlastsANewBudgetAndItsReleaseRestoresTheFloor() {
        Controls controls = new Controls(
                PolicyName.ADAPTIVE, Goal.budget(SPACE, 10).flooring(SSR, 1).slowingTo(15), 60);
        controls.togglePin(SSR, 2);
        controls.setBudget(20);
        assertThat(controls.goal().budgetWatts()).isEqualTo(20);
        assertThat(controls.goal().minFramesPerSecond()).isEqualTo(15);
        assertThat(controls.goal().allowed()).hasSize(243).allMatch(setting -> setting.level(SSR) == 2);

        controls.togglePin(SSR, 2);
        assertThat(controls.goal().allowed()).hasSize(486).allMatch(setting -> setting.level(SSR) < 2);
    }

    @Test
    void tryingASettingHoldsJustThatOneEvenUnderAFixedPolicy() {
        Controls controls = new Controls(PolicyName.MAX, Goal.budget(SPACE, 10), 60);
        Setting tried = SPACE.settings().get(400);
        controls.pinAll(tried);
        assertThat(controls.goal().allowed()).containsExactly(tried);
        assertThat(controls.policy()).isEqualTo(PolicyName.ADAPTIVE);

        controls.releaseAll();
        assertThat(controls.goal().allowed()).hasSize(729);
    }

    @Test
    void aDefaultFloorKeepsItsShareOfTheFrameRateAndAGivenOneStays() {
        Controls controls =
                new Controls(PolicyName.ADAPTIVE, Goal.budget(SPACE, 10).slowingTo(15), 60);
        controls.setFrameRate(30);
        assertThat(controls.goal().minFramesPerSecond()).isEqualTo(15);

        controls.letFloorFollowRate();
        controls.setFrameRate(8);
        assertThat(controls.goal().minFramesPerSecond()).isEqualTo(4);
    }

    @Test
    void aPolicyThatKnowsNoQualityLimitGoesOnAtThePresentWatts() {
        Controls controls = new Controls(PolicyName.ADAPTIVE, Goal.quality(SPACE, 0.01), 60);
        controls.choose(PolicyName.POWERNET, 7);
        assertThat(controls.goal().limitsError()).isFalse();
        assertThat(controls.goal().budgetWatts()).isEqualTo(7);
    }
}
