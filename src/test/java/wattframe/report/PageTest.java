package wattframe.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.testing.Flown.run;
import static wattframe.testing.Flown.under;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.image.ImageError;
import wattframe.testing.Flown;
import wattframe.testing.Machine;

class PageTest {
    private static final String NAME = "</title></script><script>document.body.remove()</script>\"><img src=x>";
    private static final String POWER_PLOT = "#power .u-over";
    private static final String ZOOM =
            "[...new Set(plots.map(({scales: {x}}) => `${x.min.toFixed(1)} to ${x.max.toFixed(1)}`))].join()";

    private static Browser browser;
    private static Path twoBudgets;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path shared) throws IOException, InterruptedException {
        Path profiles = Files.createDirectories(Machine.scratch("chromium"));
        browser = new Browser(Files.createTempDirectory(profiles, "profile"));
        Flown.everything(
                shared,
                "hall",
                run("powernet", time -> (time >= 2 && time < 3 ? 36 : 28) + time / 1e4, 0.01),
                run("mid", 25, 0.05),
                run("oracle", 29, 0.005),
                under(40, run("adaptive", 38, 0.012)),
                under(40, run("powernet", 37, 0.008)),
                under(40, run("mid", 25, 0.05)));
        twoBudgets = shared.resolve(FolderLayout.PAGE);
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(browser.errors).isEmpty();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void thePageStandsAloneKeepsNamesAsTextAndComparesPictures() {
        Path page = folder.resolve("alone.html");
        Page.write(page, List.of(Flown.everything(folder.resolve("live"), NAME)));
        browser.open(page, 1280, 720);

        assertThat(browser.text("h1")).isEqualTo(NAME);
        assertThat(browser.value("document.images.length").asInt()).isEqualTo(2);
        assertThat(drawn()).isEqualTo("timeline error frames pictures scatter");
        assertThat(browser.texts("circle.setting")).hasSize(729);
        assertThat(browser.text("circle.choice")).contains("mid", "25.0% of", "ssr=min", "75.0% of");
        assertThat(browser.text("#mean-difference"))
                .isEqualTo(Figures.error(ImageError.between(Flown.BEST, Flown.OURS)));

        browser.click("[value=min]");
        browser.value("one('#theirs').decode().then(() => new Promise(requestAnimationFrame))");
        assertThat(browser.text("#mean-difference"))
                .isEqualTo(Figures.error(ImageError.between(Flown.CHEAPEST, Flown.OURS)));
        browser.click(".slider input");
        browser.drag(".slider input", 0.5, 0.2);
        assertThat(browser.value("parseFloat(one('.slider').style.getPropertyValue('--split'))")
                        .asDouble())
                .isCloseTo(20, within(3.0));
    }

    @Test
    void itNamesEachBudgetsWinnerAndMarksTheRunThatBrokeOne() {
        browser.open(twoBudgets, 1280, 720);

        assertThat(browser.texts(".outcome"))
                .containsExactly(
                        "adaptive gave the best picture within the budget.",
                        "powernet gave the best picture within the budget.");
        assertThat(browser.texts(".finding:first-child .gains b"))
                .containsExactly("22.0 W, 44%", "2.00%", "10 fps, not 4.5");
        assertThat(browser.texts("th:has(mark)")).containsExactly("adaptive best", "powernet best");
        assertThat(browser.texts("tr.broken .status"))
                .containsExactly("broke: over for 100% of the time", "broke: over for 25% of the time");
        assertThat(browser.value("one('.wide g:has(> .cross) > title').textContent")
                        .asText())
                .startsWith("powernet at 30W (broke");
        assertThat(browser.text(".policies")).contains("oraclea ceiling and no rival", "never reads the meter");
    }

    @Test
    void aRunIsChosenByBudgetAndPolicyAndAFixedSettingKeepsTheBudget() {
        browser.open(twoBudgets, 1280, 720);
        browser.select("goal", "40.00");
        assertThat(chosen()).isEqualTo("adaptive at 40W");
        browser.select("policy", "mid");
        assertThat(chosen()).isEqualTo("mid at 40W");
        browser.press(",");
        assertThat(chosen()).isEqualTo("mid at 30W");
        browser.press("[");
        assertThat(chosen()).isEqualTo("powernet at 30W");
        assertThat(browser.text("#status")).startsWith("broke");
        browser.click("tbody:last-child tr:last-child th");
        assertThat(chosen()).isEqualTo("mid at 40W");
    }

    @Test
    void theZoomIsSharedOutlastsAChangeOfRunAndAnswersKeys() {
        browser.open(twoBudgets, 1280, 720);
        browser.value("one('#charts').scrollIntoView()");
        browser.drag(POWER_PLOT, 0.25, 0.75);
        assertThat(zoom()).isEqualTo("1.0 to 3.0");
        browser.press("]", ".");
        assertThat(zoom()).isEqualTo("1.0 to 3.0");
        browser.press("+");
        assertThat(zoom()).isEqualTo("1.5 to 2.5");
        browser.press("ArrowRight", "ArrowRight", "-");
        assertThat(zoom()).isEqualTo("1.5 to 3.5");
        browser.click("[data-key='0']");
        assertThat(zoom()).isEqualTo("0.0 to 4.0");
    }

    @Test
    void powerLevelsAndReasonAreUnderOneCursorOnOneScreenWithTheSecondsOverMarked() {
        browser.open(twoBudgets, 1280, 720);
        browser.click("tr[data-run='0-3'] th");
        assertThat(browser.holds("one('#readout').getBoundingClientRect().bottom <= innerHeight"))
                .isTrue();
        assertThat(browser.holds(
                        "one('#power').getBoundingClientRect().top >= one('nav').getBoundingClientRect().bottom"))
                .isTrue();

        browser.point(POWER_PLOT, 0.63);
        assertThat(browser.text("#readout"))
                .startsWith("2.50 s: 36.00 estimated watts in this second, over budget.")
                .contains("ssr min", "Why: the least error within the budget.");
        assertThat(browser.text("#power .keys")).contains("with tolerance31.00", "1 of 4 seconds over budget");
        assertThat(browser.value("new Set(all('.u-cursor-x').map((line) => line.getBoundingClientRect().left)).size")
                        .asInt())
                .isEqualTo(1);
        browser.point("#levels .u-over", 0.13);
        assertThat(browser.text("#readout"))
                .startsWith("0.50 s: 28.00 estimated watts in this second. ")
                .contains("ssr mid", "dropping to get under the budget");
        assertThat(List.of(isReddened(1.7, 22), isReddened(2.7, 22), isReddened(1.7, 30.6), isReddened(1.7, 32.5)))
                .containsExactly(false, true, true, false);
    }

    @Test
    void aPolicyHasOneColourAndTheScatterHasNoNamesAmongItsMarks() {
        browser.open(twoBudgets, 1280, 720);
        browser.select("goal", "40.00");
        browser.select("policy", "powernet");
        assertThat(browser.value("""
                [...new Set([
                  one("tr.chosen i").style.getPropertyValue("--run"),
                  one(".wide [data-run='0-3']").parentNode.getAttribute("stroke"),
                  plots[0].series.find((series) => series.label.startsWith("powernet")).stroke(),
                  all("#scatter .run").at(-1).getAttribute("fill"),
                ])].join()""").asText()).isEqualTo(PolicyLegend.POWERNET.colour());
        assertThat(browser.texts("#scatter .keys span")).containsExactly("adaptive", "mid", "powernet");
        assertThat(browser.text("#scatter text")).doesNotContain("adaptive", "mid", "powernet");
    }

    @Test
    void onAPhoneNothingOverflowsTheNamesStayAndAFingerZooms() {
        browser.open(twoBudgets, 390, 844);
        assertThat(browser.value("document.documentElement.scrollWidth").asInt())
                .isEqualTo(390);
        browser.value("one('.scroll').scrollLeft = 1000");
        assertThat(browser.holds("one('.scroll').scrollLeft > 100")).isTrue();
        assertThat(browser.holds(
                        "all('tbody th[scope=row], .goal span').every((e) => e.getBoundingClientRect().left > 0)"))
                .isTrue();

        browser.value("one('#charts').scrollIntoView()");
        assertThat(browser.holds("one('#readout').getBoundingClientRect().bottom <= innerHeight"))
                .isTrue();
        browser.dragFinger(POWER_PLOT, 0.5, 0.999);
        assertThat(zoom()).isEqualTo("2.0 to 4.0");
        browser.click("[data-key='+']");
        assertThat(zoom()).isEqualTo("2.5 to 3.5");
    }

    @Test
    void aDisplaysWattsAreLabelledAndItsWiderTableAndTheChartsAndKeysFitOnPaper() {
        Flown.write(
                folder,
                Flown.conditions("hall", new Summary.Display("oled-vr", "modelled"), null),
                true,
                run("resolution-pid", time -> (time < 1 ? 40 : 28) + time / 1e4, 0.02),
                run("max", 50, 0));
        browser.open(folder.resolve(FolderLayout.PAGE), 1280, 720);
        assertThat(browser.text("#verdict, .finding")).contains("31.00 estimated and modelled watts");
        assertThat(browser.text("#power .keys")).contains("without the modelled display");
        assertThat(browser.text("[data-run='0-1']:is(tr)")).contains("46.00", "4.00");

        // This is A4 less the margins. A browser lays the page out anew for paper, and runs no script after that.
        browser.value("dispatchEvent(new Event('beforeprint'))");
        browser.emulate("print");
        browser.value("document.body.style.width = '688px'");
        assertThat(browser.value("all('td, th, canvas, svg, .keys span')"
                                + ".filter((e) => e.getBoundingClientRect().right > 688).length")
                        .asInt())
                .isZero();
        assertThat(browser.holds("all('.keys i').every((key) => getComputedStyle(key).printColorAdjust === 'exact')"))
                .isTrue();
        assertThat(zoom()).isEqualTo("0.0 to 4.0");
    }

    @Test
    void anInterruptedRunSaysSoAndRanksNothing() {
        Flown.write(
                folder,
                Flown.conditions("hall"),
                false,
                run("adaptive", 28, Double.NaN),
                Flown.first(7, run("powernet", 20, Double.NaN)));
        browser.open(folder.resolve(FolderLayout.PAGE), 1280, 720);

        assertThat(browser.text("#verdict")).startsWith("Until it was interrupted, adaptive held the budget of 30W.");
        assertThat(browser.text(".notice")).contains("interrupted");
        assertThat(browser.texts("mark, .tradeoff")).isEmpty();
        browser.press("+", "ArrowRight", "]");
        assertThat(drawn()).isEqualTo("timeline frames");
        assertThat(zoom()).isEqualTo("0.0 to 0.7");
    }

    @Test
    void aRankedComparisonNamesTheWinningFolderAndTellsItsLinesApart() {
        Path page = folder.resolve("both.html");
        Page.write(
                page,
                List.of(
                        Flown.write(folder.resolve("before"), run("adaptive", 28, 0.02)),
                        Flown.write(folder.resolve("after"), run("adaptive", 29, 0.01))));
        browser.open(page, 1280, 720);

        assertThat(browser.text("#verdict")).contains("after/adaptive gave the best picture within the budget of 30W");
        assertThat(browser.text("#error .keys")).contains("before/adaptive", "after/adaptive");
        assertThat(browser.value("all('.wide polyline').map((line) => line.getAttribute('stroke-dasharray')).join()")
                        .asText())
                .isEqualTo("9 4,none");
        assertThat(browser.texts(".wide [data-run] text")).containsExactly("2", "1");
        assertThat(browser.value("new Set(all('.wide .policy').map((line) => line.getAttribute('stroke'))).size")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void underAnErrorLimitTheLeastPowerWinsAndTheLimitIsDrawn() {
        Flown.write(
                folder,
                Flown.underErrorLimit(0.03, run("adaptive", 22, 0.028)),
                Flown.underErrorLimit(0.03, run("max", 50, 0)),
                Flown.underErrorLimit(0.03, run("min", 15, 0.2)));
        browser.open(folder.resolve(FolderLayout.PAGE), 1280, 720);

        assertThat(browser.text("#verdict"))
                .startsWith("adaptive drew the least power within the error limit of 3.00%.");
        assertThat(browser.texts("tr.broken th")).containsExactly("min");
        assertThat(browser.text("#error .keys")).contains("limit on the mean");
        assertThat(browser.text("#power .keys")).doesNotContain("budget", "tolerance");
    }

    private static String drawn() {
        return browser.value("all('section[id]:not([hidden]):has(canvas, svg)').map((part) => part.id).join(' ')")
                .asText();
    }

    private static String chosen() {
        return browser.value("`${one('#policy').selectedOptions[0].text} at ${one('#goal').value.match(/\\d+/)}W`")
                .asText();
    }

    private static String zoom() {
        return browser.value(ZOOM).asText();
    }

    private static boolean isReddened(double seconds, double watts) {
        return browser.holds("[plots[0]].map((chart) => chart.ctx.getImageData(chart.valToPos(" + seconds
                + ", 'x', true), chart.valToPos(" + watts
                + ", 'y', true), 1, 1).data).every(([red, green, , alpha]) => alpha > 0 && red > 2 * green)");
    }
}
