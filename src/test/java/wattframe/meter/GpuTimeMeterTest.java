package wattframe.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import wattframe.render.mesh.effect.Effects;
import wattframe.testing.Machine;
import wattframe.testing.Views;

class GpuTimeMeterTest {
    private static final double TDP_WATTS = 160;
    private static final double TOP_MHZ = 2790;

    @Test
    void atEqualLoadAHigherClockDrawsMore() {
        assertThat(watts(0.4, 1)).isGreaterThan(1.5 * watts(0.4, 0.5));
    }

    @Test
    void aLateFrameDrawsNoMoreThanTheTdp() {
        assertThat(watts(3, 1)).isBetween(0.9 * TDP_WATTS, TDP_WATTS);
    }

    @Test
    void aTimerThatReadsZeroGivesNoWattsAndSoonEndsTheMeter() {
        PowerMeter meter = new GpuTimeMeter(TDP_WATTS, now -> 1, () -> "mains");
        meter.account(frame(0));
        assertThat(meter.poll(1)).isNull();

        IntStream.range(0, 60).forEach(frame -> meter.account(frame(0)));
        assertThatThrownBy(() -> meter.poll(2)).isInstanceOf(MeterFailure.class).hasMessageContaining("reads zero");
    }

    @Test
    void theCurveIsAsCloseToTheGamesAsItClaims() throws IOException {
        try (Reader csv = Files.newBufferedReader(Machine.shared("data/rtx4060ti-games/summaries.csv"))) {
            List<CSVRecord> runs =
                    CSVFormat.DEFAULT.builder().setHeader().get().parse(csv).getRecords();
            assertThat(runs.stream()
                            .mapToDouble(GpuTimeMeterTest::relativeError)
                            .average()
                            .orElseThrow())
                    .isLessThan(0.07);
        }
    }

    private static double relativeError(CSVRecord run) {
        double estimate = watts(
                Double.parseDouble(run.get("GPU0 Util%")) / 100, Double.parseDouble(run.get("GPU0Clk(MHz)")) / TOP_MHZ);
        return Math.abs(estimate / Double.parseDouble(run.get("GPU NV Power (Watts) (API)")) - 1);
    }

    private static double watts(double busyShare, double clockShare) {
        PowerMeter meter = new GpuTimeMeter(TDP_WATTS, now -> clockShare, () -> "mains");
        meter.account(frame(busyShare));
        return Objects.requireNonNull(meter.poll(1)).watts();
    }

    private static DrawnFrame frame(double busyShare) {
        FrameCost cost = new FrameCost(0.02 * busyShare, 0.02 * busyShare);
        return new DrawnFrame(
                1, 0.02, Effects.SPACE.best().asBlend(), Views.random(new Random(1)), cost, ExtraWork.NONE);
    }
}
