package wattframe.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.governor.Goal;
import wattframe.render.mesh.effect.Effects;
import wattframe.results.Run;

class VerdictTest {
    @TempDir
    Path folder;

    @Test
    void aHeldBudgetIsToldWithItsPowerAndError() {
        assertThat(Verdict.of(Flown.everything(folder, "hall")))
                .isEqualTo("adaptive held its budget of 30W, drawing 28.00 estimated watts (45% of max) for an error"
                        + " of 0.0200 (10% of min).");
    }

    @Test
    void aBrokenBudgetAndABetterPolicyAreNotHidden() {
        List<Run> runs = List.of(
                Flown.run("oracle", time -> 29, 0.001),
                Flown.run("powernet", time -> 29, 0.01),
                Flown.run("adaptive", time -> time < 1 ? 40 : 20, 0.02));
        assertThat(Verdict.of(Flown.folder(folder, "hall").write(runs, false)))
                .startsWith("Until it was interrupted, adaptive was over its budget of 30W for 25% of the time")
                .endsWith("against 0.0100 for powernet.");
    }

    @Test
    void severalBudgetsAreCounted() {
        Run held = Flown.run("adaptive", time -> 28, 0.02);
        Run broken = new Run("adaptive", null, "20W", Goal.budget(Effects.SPACE, 20), held.frames(), null);
        assertThat(Verdict.of(Flown.folder(folder, "hall").write(List.of(held, broken), true)))
                .startsWith("adaptive held 1 of its 2 budgets, not 20W; at 30W it drew 28.00");
    }

    @Test
    void withNoReadingTheBudgetIsNotHeld() {
        Summary summary = Flown.folder(folder, "hall").write(List.of(Flown.run("adaptive", t -> Double.NaN, 0)), true);
        assertThat(summary.runs().get(0).heldBudget()).isFalse();
        assertThat(Verdict.of(summary)).contains("cannot be judged");
    }

    @Test
    void aComparisonRanksOnlyLikeCoursesThatHeldTheirBudget() {
        Results cheat = results("cheat", "hall", 40, 0.001);
        Results better = results("better", "hall", 28, 0.01);
        assertThat(Verdict.of(List.of(cheat, results("worse", "hall", 28, 0.02), better)))
                .contains(better.folder() + " has the least error");
        assertThat(Verdict.of(List.of(better, results("other", "valley", 28, 0.02))))
                .contains("not ranked");
    }

    private Results results(String name, String scene, double watts, double error) {
        Flown.folder(folder.resolve(name), scene).write(List.of(Flown.run("adaptive", time -> watts, error)), true);
        return new Results(folder.resolve(name));
    }
}
