package wattframe.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Garbled;
import wattframe.testing.Views;

class SettingSpaceTest {
    private static final SettingSpace SPACE = Effects.SPACE;

    @Test
    void sixEffectsOfThreeLevelsMake729Settings() {
        assertThat(SPACE.size()).isEqualTo(729);
        assertThat(SPACE.parse("max")).isSameAs(SPACE.best());
        assertThat(SPACE.parse("min")).isSameAs(SPACE.cheapest());
    }

    @Property(seed = "1")
    void aSettingReadsBackFromItsName(@ForAll @IntRange(max = 728) int index) {
        Setting setting = SPACE.settings().get(index);
        assertThat(SPACE.parse(setting.toString())).isSameAs(setting);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ssr=min,metals=mid", " SSR = Min , metals=MID ", "metals=mid,ssr=min,"})
    void changesToMaxAreReadAsTyped(String text) {
        assertThat(SPACE.parse(text))
                .isSameAs(SPACE.best().with(Effects.SSR.index(), 2).with(Effects.METALS.index(), 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "best|use max, mid, min",
                "bloom=min|'bloom' is not an effect",
                "ssr=off|'off' is not a level of ssr",
                "ssr=min,ssr=max|two different levels",
                "ssr=min,mid|effect=level"
            })
    void aMistakeIsNamed(String text, String message) {
        assertThatThrownBy(() -> SPACE.parse(text)).hasMessageContaining(message);
    }

    @Test
    void aCountersOwnSharesMustBeOneForEachLevelOfTheScale() {
        assertThatThrownBy(() ->
                        new SettingSpace(SPACE.effects(), List.of(new Counter("taps", null, true, List.of(1.0, 0.5)))))
                .hasMessageContaining("taps needs a share for each level");
        assertThatThrownBy(() -> new Counter("taps", null, true, List.of(1.0, -1.0, Double.NaN)))
                .hasMessageContaining("from zero up");
    }

    @Test
    void resolutionScalesScreenEffectsButNotTheShadowMap() {
        Setting setting = SPACE.parse("resolution=min,shadows=mid,fxaa=min");
        assertThat(setting.fragmentShare(Effects.METALS.index())).isCloseTo(0.36 / 4, within(1e-9));
        assertThat(setting.fragmentShare(Effects.SHADOWS.index())).isEqualTo(0.25);
        assertThat(setting.fragmentShare(Effects.FXAA.index())).isZero();
    }

    @Property(seed = "23", tries = 500)
    void aGarbledSettingIsRefusedInPlainWordsOrHoldsWhatItNames(@ForAll long seed) {
        Random random = new Random(seed);
        String text = Garbled.text(Views.setting(random).toString(), random);
        Setting setting;
        try {
            setting = SPACE.parse(text);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageFindingMatch("is not (an effect|a level|of the form)|two different levels");
            return;
        }
        for (int effect = 0; effect < SPACE.effects().size() && text.contains("="); effect++) {
            String name = SPACE.effects().get(effect).name();
            if (text.contains(name)) {
                assertThat(text).contains(name + "=" + setting.levelName(effect));
            } else {
                assertThat(setting.level(effect)).as(text).isZero();
            }
        }
    }
}
