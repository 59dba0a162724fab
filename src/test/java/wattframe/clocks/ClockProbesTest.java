package wattframe.clocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wattframe.engine.MeteredFrame;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.governor.PowerModel;
import wattframe.meter.DrawnFrame;
import wattframe.meter.ExtraWork;
import wattframe.meter.FrameCost;
import wattframe.meter.sensor.ClockPair;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Machine;
import wattframe.testing.Meshes;
import wattframe.testing.NotedProgress;
import wattframe.testing.Views;

/** Managed clocks on a card that no profile knows. */
class ClockProbesTest {
    private static final Blend BEST = Effects.SPACE.best().asBlend();
    private static final FrameStats VIEW = Views.random(new Random(1));
    private static final double INTERVAL = 1.0 / UnsweptCard.RATE;

    private final NotedProgress progress = new NotedProgress(new ArrayList<>());

    @TempDir
    private Path folder;

    private UnsweptCard card;
    private ClockController clocks;
    private int frames;

    @AfterEach
    void close() {
        clocks.close();
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.02", "0.3, 0.1", "0.5, 0.1", "0.1, 0.3", "0.1, 0.55", "0.3, 0.3"})
    void mostOfTheBestSafeSavingIsFoundWhicheverClockHoldsTheFrameUp(double core, double memory) {
        manage(core, memory);
        fly(15);
        assertThat(shareOfBestSaving()).isGreaterThan(0.7);
        assertThat(card.lateFrames).isZero();
        assertThat(progress.notes()).isEmpty();
    }

    @Test
    void theSavingThatIsShownComesFromTheMeterAndIsCalledAnEstimate() {
        manage(0.3, 0.1);
        fly(15);
        assertThat(clocks.line()).endsWith("% (estimated)");
        assertThat(Double.parseDouble(clocks.line().replaceAll(".* (\\d+)%.*", "$1")))
                .isCloseTo(100 * (1 - card.watts(card.current()) / card.watts(UnsweptCard.TOP)), within(4.0));
    }

    @Test
    void aFrameWithNoTimeToSpareIsNeverProbed() {
        manage(0.75, 0.2);
        fly(15);
        assertThat(card.locks).isEmpty();
    }

    @Test
    void probesStopUnderASteadyLoadAndStartAgainWhenItChanges() {
        manage(0.4, 0.1);
        fly(15);
        card.locks.clear();
        fly(30);
        assertThat(card.locks).hasSizeLessThanOrEqualTo(1);

        Load from = card.load;
        for (int step = 1; step <= 20; step++) {
            card.load = from.toward(new Load(0.08, 0.02), step / 20.0);
            fly(0.1);
        }
        fly(25);
        assertThat(shareOfBestSaving()).isGreaterThan(0.7);
        assertThat(card.lateFrames).isZero();
    }

    @Test
    void aPictureThatTurnsToWaitForTheMemoryIsNotLeftLate() {
        manage(0.4, 0.1);
        fly(15);
        assertThat(card.current().memoryMhz()).isEqualTo(5000);
        card.load = new Load(0.2, 0.55);
        fly(15);
        assertThat(card.lateFrames).isEqualTo(1);
        assertThat(card.busyShare(card.current())).isLessThan(0.8);
    }

    @Test
    void aCardThatDrawsMoreWhenLockedIsHandedBackWhateverTheProfileSays() {
        manage(0.3, 0.1);
        card.wattsOfLocking = 120;
        fly(15);
        assertThat(card.locks).isNotEmpty();
        assertThat(card.isLocked()).isFalse();
    }

    @Test
    void afterAPauseTheClocksThatWereFoundReturnAtOnce() {
        manage(0.3, 0.1);
        fly(15);
        ClockPair found = card.current();
        clocks.interrupted();
        assertThat(card.isLocked()).isFalse();
        fly(2 * INTERVAL);
        assertThat(card.watts(card.current())).isCloseTo(card.watts(found), within(0.05 * card.watts(found)));
    }

    @Test
    void theGovernorIsToldOfTheSavingAndOfTheTimeAtFullSpeed() {
        manage(0.3, 0.1);
        int tooHeavy = 1;
        PowerModel managed = clocks.manage((view, rate, watts, busy) -> {
            Arrays.fill(watts, 100);
            Arrays.fill(busy, 0.3f);
            busy[tooHeavy] = 0.9f;
        });
        fly(15);
        float[] watts = new float[Effects.SPACE.size()];
        managed.predict(VIEW, UnsweptCard.RATE, watts, new float[watts.length]);
        assertThat(watts[Effects.SPACE.best().index()]).isLessThan(70);
        assertThat(watts[tooHeavy]).isEqualTo(100);
        assertThat(clocks.busyShareAtFullSpeed(card.busyShare(card.current()))).isBetween(0.28, 0.4);
    }

    private void manage(double core, double memory) {
        card = new UnsweptCard(core, memory);
        ClockStore store =
                new ClockStore(folder, Machine.root().resolve("models/clocks.json"), LockHolder.sensors(folder));
        clocks = ClockController.open(card, "a card", Meshes.PRICES, UnsweptCard.RATE, store, true, progress);
    }

    private void fly(double seconds) {
        for (long left = Math.round(seconds / INTERVAL); left > 0; left--) {
            DrawnFrame frame =
                    new DrawnFrame(++frames * INTERVAL, INTERVAL, BEST, VIEW, new FrameCost(0, 0), ExtraWork.NONE);
            clocks.beforeFrame(BEST);
            FrameCost cost = card.account(frame);
            clocks.afterFrame(new MeteredFrame(frame, cost, card.poll(frame.time()), Double.NaN, Double.NaN));
        }
    }

    /** The best pair keeps no room for noise or for a slice of the reference, so no controller should reach it. */
    private double shareOfBestSaving() {
        double least = card.supported().stream()
                .filter(pair -> card.busyShare(pair) <= Workload.DEADLINE_SHARE)
                .mapToDouble(card::watts)
                .min()
                .orElseThrow();
        double driver = card.watts(UnsweptCard.TOP);
        return (driver - card.watts(card.current())) / (driver - least);
    }
}
