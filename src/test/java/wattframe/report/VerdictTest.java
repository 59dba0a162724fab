package wattframe.report;

import static org.assertj.core.api.Assertions.assertThat;
import static wattframe.testing.Flown.run;
import static wattframe.testing.Flown.under;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.governor.Goal;
import wattframe.render.mesh.effect.Effects;
import wattframe.results.OutputFolder;
import wattframe.results.ResultFolder;
import wattframe.results.Run;
import wattframe.results.RunLabel;
import wattframe.session.PolicyName;
import wattframe.task.Progress;
import wattframe.testing.Flown;

class VerdictTest {
    @TempDir
    Path folder;

    @Test
    void itTellsTheWattsSavedThePictureLostAndTheRateOfACap() {
        assertThat(Verdict.lines(List.of(Flown.everything(folder, "hall"))))
                .containsExactly(
                        "Budget of 30.00 estimated watts. adaptive gave the best picture within the budget.",
                        "  It drew 28.00 estimated watts where full quality draws 50.00, which saves 22.00 W, or 44%.",
                        "  On average its pixels differ from full quality's by 2.00% of their brightness, and the"
                                + " cheapest setting's by 20.00%. It turned down ssr, resolution and shadows most.",
                        "  It drew 10 fps. A frame cap at full quality would give about 4.5 fps at the same watts,"
                                + " if a frame's energy stayed the same.",
                        "  Also within the budget: min (20.00% error).",
                        "  Broke the budget: max (100% of the time).",
                        "adaptive gave the best picture within the budget of 30W. It saved 22.00 estimated watts, or"
                                + " 44% of what full quality draws, and its picture differs from that by 2.00%.");
    }

    @Test
    void fullQualityThatWasNotFlownIsSaidToBePredicted() {
        // The models said 27 W of what drew 28 W, and 44 W of the best setting, each with 10 W of idle.
        assertThat(said(Flown.write(folder, run("adaptive", 28, 0.02))))
                .contains(
                        "adaptive held the budget of 30W.",
                        "full quality is predicted to draw about 46.00",
                        "or 39%. Add max to --policy");
    }

    @Test
    void aCapThatWasFlownGivesItsOwnRate() {
        Run halved = cappedToOneFrameIn(3);
        assertThat(said(Flown.everything(folder, "hall", halved)))
                .contains("cap at full quality gave 3.5 fps, at 29.00 W");
    }

    @Test
    void onABatteryTheMinutesCountTheRestOfTheMachine() {
        Results results = Flown.write(
                folder,
                Flown.conditions("hall", null, new Summary.Battery(60, 10)),
                true,
                run("adaptive", 20, 0.02),
                run("max", 50, 0));
        assertThat(said(results)).contains("would last about 120 minutes in place of 60, which gains 60.");
    }

    @Test
    void neitherTheOracleNorARunThatBrokeItsBudgetWins() {
        assertThat(said(Flown.write(
                        folder,
                        run("oracle", 29, 0.001),
                        run("adaptive", time -> time < 1 ? 40 : 20, 0.002),
                        run("powernet", 29, 0.01))))
                .contains(
                        "Only powernet held the budget",
                        "Broke the budget: adaptive (25% of the time; 0.20% error).",
                        "oracle (0.10% error) is a ceiling and no rival");
    }

    @Test
    void budgetsWithTheSameOutcomeAreToldTogether() {
        Results results = Flown.write(
                folder,
                IntStream.of(12, 30, 40, 60)
                        .boxed()
                        .flatMap(watts -> List.of(run("adaptive", 28, 0.02), run("max", 50, 0)).stream()
                                .map(run -> under(watts, run)))
                        .toArray(Run[]::new));
        assertThat(said(results))
                .contains("No policy held the budget of 12W. Only adaptive held the budgets"
                        + " of 30W and 40W. max gave the best picture within the budget of 60W."
                        + " At 30W, adaptive saved 22.00");
    }

    @Test
    void aRunThatOnlyNoiseExcusesIsNotSaidToHaveHeld() {
        Random noise = new Random(1);
        double[] seconds = {28, 32, 27, 31.5};
        Results results =
                Flown.write(folder, run("adaptive", time -> seconds[(int) time] + 2 * noise.nextGaussian(), 0.02));
        assertThat(results.summary().runs().get(0).heldBudget()).isTrue();
        assertThat(said(results))
                .contains("went over the budget", "the meter's noise", "% of the time")
                .doesNotContain("held");
    }

    @Test
    void aRunThatOnlyNoiseExcusesCannotWinIfItsMeanIsOver() {
        Random noise = new Random(1);
        double[] seconds = {30, 32.5, 29, 32};
        assertThat(said(Flown.write(
                        folder,
                        run("adaptive", 28, 0.02),
                        run("mid", time -> seconds[(int) time] + 2 * noise.nextGaussian(), 0.01))))
                .contains("adaptive gave the best picture", "within the meter's noise: mid (");
    }

    @Test
    void aComparisonSaysIfAShareCameToOtherWattsInEachFolder() {
        Run richer = new Run(
                new RunLabel("adaptive", null, "30W", Goal.budget(Effects.SPACE, 33)),
                run("adaptive", 32, 0.01).frames());
        assertThat(said(results("before", "hall", 28, 0.02), Flown.write(folder.resolve("after"), richer)))
                .contains("30.00 and 33.00 estimated watts", "the ranking is uneven");
    }

    @Test
    void withNoReadingTheBudgetIsNotHeld() {
        Results results = Flown.write(folder, run("adaptive", Double.NaN, 0));
        assertThat(results.summary().runs().get(0).heldBudget()).isFalse();
        assertThat(said(results)).contains("cannot be judged");
    }

    @Test
    void aRunThatWasCutShortCannotWin() {
        assertThat(said(Flown.write(
                        folder,
                        Flown.conditions("hall"),
                        false,
                        run("adaptive", 28, 0.02),
                        run("min", 15, 0.2),
                        Flown.first(10, run("powernet", 28, 0.001)))))
                .contains("Until it was interrupted, adaptive gave the best picture");
    }

    @Test
    void aRunThatWasCutShortIsNotMeasuredAgainstAWholeOneAndYieldsTheVerdictToIt() {
        Run cut = Flown.first(10, run("adaptive", 28, 0.02));
        Results results = Flown.write(folder, Flown.conditions("hall"), false, run("powernet", 29, 0.03), cut);
        assertThat(said(results)).contains("interrupted, powernet held", "adaptive (2.00% error, cut short)");

        results = Flown.write(folder, Flown.conditions("hall"), false, under(60, run("max", 50, 0)), cut);
        assertThat(said(results))
                .contains("It flew only 1.0 s of 4.0.", "28.00 estimated watts where full quality is predicted");
    }

    @Test
    void aTieIsNoWin() {
        assertThat(said(Flown.write(folder, run("adaptive", 28, 0.020001), run("powernet", 29, 0.02))))
                .contains("adaptive and powernet tied for the best picture", "The figures are those of powernet");
    }

    @Test
    void aWinnerThatLoweredItsFrameRateIsNamedWithIt() {
        Run slow = cappedToOneFrameIn(13);
        assertThat(said(Flown.write(folder, slow, run("min", 40, 0.05))))
                .contains("Only frame-cap (at 1 fps) held the budget of 30W.");
    }

    @Test
    void foldersOfOtherPathsAreNotRanked() throws IOException {
        Results first = results("first", "hall", 28, 0.02);
        Path summary = results("wall", "hall", 28, 0).folder().resolve(Summary.FILE);
        Files.writeString(summary, Files.readString(summary).replace("5eed", "0ff"));
        assertThat(said(first, new Results(summary.getParent()))).contains("not ranked");
    }

    @Test
    void theRunsOfAFreeCameraAreNeitherRankedNorMeasuredAgainstEachOther() {
        try (OutputFolder out = OutputFolder.claim(folder, Progress.SILENT)) {
            ResultFolder part = out.openPart(Flown.conditions("hall"));
            part.add(Flown.first(20, run("max", 29, 0)));
            part.add(run("adaptive", 28, 0.02));
            assertThat(said(part.write(true)))
                    .contains("adaptive held the budget", "predicted to draw about 46.00")
                    .doesNotContain("best");
        }
    }

    @Test
    void aComparisonRanksOnlyLikeCoursesThatHeldTheirBudget() {
        Results cheat = results("cheat", "hall", 40, 0.001);
        Results better = results("better", "hall", 28, 0.01);
        assertThat(said(cheat, results("worse", "hall", 28, 0.02), better))
                .contains(better.folder() + "/adaptive gave the best picture");
        assertThat(said(better, results("other", "valley", 28, 0.02)))
                .contains("not ranked")
                .doesNotContain("best");
    }

    @Test
    void everyPolicyHasALegendWithoutWhichItsFilesWouldNotBeKnownAsOurs() {
        assertThat(PolicyName.values())
                .allMatch(name -> PolicyLegend.of(name.toString()).policy().equals(name.toString()));
    }

    private static Run cappedToOneFrameIn(int ticks) {
        Run cap = run("frame-cap", 29, 0.1);
        return new Run(
                cap.label(),
                IntStream.iterate(0, i -> i < cap.frames().size(), i -> i + ticks)
                        .mapToObj(cap.frames()::get)
                        .toList());
    }

    private Results results(String name, String scene, double watts, double error) {
        return Flown.write(folder.resolve(name), Flown.conditions(scene), true, run("adaptive", watts, error));
    }

    private static String said(Results... folders) {
        return String.join("\n", Verdict.lines(List.of(folders)));
    }
}
