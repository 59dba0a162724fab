package wattframe.session;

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
import wattframe.governor.Goal;
import wattframe.io.Decimal;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Garbled;

class BudgetTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "25W|25",
                "25|25",
                "25 w|25",
                "25 watts|25",
                "800mW|0.8",
                "12,5W|12.5",
                "0,500W|0.5",
                "+10W|14",
                "+ 500 mW|4.5",
                "50%|24",
                "50pct|24",
                "50 Percent|24",
                "50%%|24",
                "50\u00a0%|24",
                "150%|64",
                "0.1kW|100",
                "2.5e1|25"
            })
    void isReadAsPeopleTypeIt(String text, double watts) {
        assertThat(Budget.parse(text).watts(4, () -> 40)).isCloseTo(watts, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        30%,50%,70%     | 30% 50% 70%
        30%, 50%,       | 30% 50%
        12,5W,20W       | 12,5W 20W
        +5W,+7,5W       | +5W +7,5W
        30pct,25        | 30pct 25
        30, 50          | 30 50
        30,50,70%       | 30% 50% 70%
        +5,10,20W       | +5W +10W +20W
        7.5,10W         | 7.5W 10W
        30,50%          | 30,50%
        ,5W             | 0,5W
        """)
    void commasMakeAListWhereTheyCannotBeDecimal(String text, String budgets) {
        assertThat(Budget.parseList(text)).extracting(Budget::asTyped).containsExactly(budgets.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,500mW", "1,000,000mW", "1,500.5W", "12,5,20W", ",", "30%,lots"})
    void aListThatCouldBeSomethingElseIsRefused(String text) {
        assertThatThrownBy(() -> Budget.parseList(text)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aDecimalCommaThatMayHaveBeenAListIsPointedOut() {
        assertThat(Budget.parse("30,50%").describe(Goal.budget(Effects.SPACE, 5), "estimated", setting -> 5))
                .endsWith("for two budgets, write 30%,50%.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,500mW|write 1500 or 1.500",
                "0|above zero",
                "-5W|above zero",
                "0%|above zero",
                "lots|not a budget",
                "NaN|not a budget",
                "25V|not a budget",
                "1.2.3W|not a number",
                "1e999|not a number"
            })
    void aSenselessOneIsRefusedWithItsCause(String text, String message) {
        assertThatThrownBy(() -> Budget.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Property(seed = "21", tries = 300)
    void anyAmountMeansTheSameInEveryUnitAndWithEitherDecimalSign(
            @ForAll @IntRange(min = 1, max = 99_999) int centiwatts, @ForAll boolean comma, @ForAll boolean aboveIdle) {
        for (String text : List.of(
                Decimal.format("%.2fW", centiwatts / 100.0),
                Decimal.format("%.2f Watts ", centiwatts / 100.0),
                Decimal.format("%d mw", 10 * centiwatts),
                Decimal.format("%.5fkW", centiwatts / 1e5))) {
            Budget budget = Budget.parse((aboveIdle ? "+" : "") + (comma ? text.replace('.', ',') : text));
            assertThat(budget.watts(4, () -> 40)).isCloseTo(centiwatts / 100.0 + (aboveIdle ? 4 : 0), within(1e-9));
        }
    }

    @Property(seed = "22", tries = 2000)
    void anyTextIsAUsableBudgetOrIsQuotedInARefusal(@ForAll long seed) {
        Random random = new Random(seed);
        String sound = List.of("25 W", "+ 12,5 kW", "50 %", "800 mW").get(random.nextInt(4));
        String text = Garbled.text(sound, random);
        try {
            assertThat(Budget.parse(text).amount()).as(text).isFinite().isPositive();
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal)
                    .isExactlyInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("'");
        }
    }

    @ParameterizedTest
    @CsvSource({"60%, false", "100%, false", "120%, true", "6W, true"})
    void aShareOfTheBestIsNeverCalledMoreThanTheBest(String typed, boolean calledGenerous) {
        String words = Budget.parse(typed)
                .describe(Goal.budget(Effects.SPACE, 6), "estimated", setting -> setting.isBest() ? 5 : 1);
        assertThat(words.contains("above what the best setting draws")).isEqualTo(calledGenerous);
    }

    @ParameterizedTest
    @CsvSource({"50, 50, true", "50W, 50, false", "4, 4, false"})
    void aBareNumberAboveEverySettingMayHaveLostItsPercentSign(String typed, double watts, boolean remarked) {
        String words = Budget.parse(typed)
                .describe(Goal.budget(Effects.SPACE, watts), "estimated", setting -> setting.isBest() ? 5 : 1);

        assertThat(words.contains("write " + typed + "pct")).isEqualTo(remarked);
    }
}
