package wattframe.meter.sensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.meter.MeterFailure;

class SensorWatchTest {
    private record Scripted(DoubleUnaryOperator wattsAtTime) implements Sensor {
        @Override
        public Datasheet datasheet() {
            return new Datasheet("scripted", Datasheet.Subject.CARD, 100.0);
        }

        @Override
        public Sample read(double seconds) {
            return new Sample(wattsAtTime.applyAsDouble(seconds), 1);
        }
    }

    @Test
    void aReadingIsGivenOnceAndKeepsItsAgeOnAnyClock() {
        SensorWatch watch = new SensorWatch(new Scripted(time -> 40));
        watch.read(1000, 0);
        assertThat(watch.take(1000.25, 7)).isEqualTo(new PowerReading(6.75, 40, 1, WattKind.MEASURED));
        assertThat(watch.take(1000.5, 7.25)).isNull();
        watch.read(1001, 0);
        assertThat(watch.take(1001.25, 0)).isEqualTo(new PowerReading(-0.25, 40, 1, WattKind.MEASURED));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, 752, 4294967.295, Double.NaN})
    void anImplausibleValueIsDroppedAndEndsTheMeterIfItLasts(double watts) {
        SensorWatch watch = new SensorWatch(new Scripted(time -> time == 1 ? 40 : watts));
        watch.read(0, 0);
        assertThat(watch.take(0, 0)).isNull();
        watch.read(1, 0);
        watch.read(2, 0);
        assertThat(watch.take(2, 2)).isEqualTo(new PowerReading(1, 40, 1, WattKind.MEASURED));
        watch.read(3, 0);
        assertThatThrownBy(() -> watch.take(3, 3))
                .isInstanceOf(MeterFailure.class)
                .hasMessageContaining("cannot be true");
    }

    @Test
    void aReadingIsPlausibleUnderALimitThatHasSinceBeenRaised() {
        Iterator<Double> limits = List.of(30.0, 115.0).iterator();
        SensorWatch watch = new SensorWatch(new Sensor() {
            @Override
            public Datasheet datasheet() {
                return new Datasheet("boosting", Datasheet.Subject.CARD, limits.next());
            }

            @Override
            public Sample read(double seconds) {
                return new Sample(100, 1);
            }
        });

        watch.read(0, 0);
        assertThat(watch.take(0, 0).watts()).isEqualTo(100);
    }

    @Test
    void aValueThatNeverMovesIsStuck() {
        SensorWatch watch = watchedForAMinute(time -> 66, time -> 0.4);
        assertThatThrownBy(() -> watch.take(60, 60)).hasMessageContaining("stuck at a claimed 66.0 W");
    }

    @Test
    void aRepeatedValueIsStuckOnlyIfTheLoadMoved() {
        DoubleUnaryOperator freezes = time -> Math.min(40 + time, 45);
        assertThat(watchedForAMinute(freezes, time -> 0.4).take(60, 60)).isNotNull();
        SensorWatch watch = watchedForAMinute(freezes, time -> time < 30 ? 0.4 : 0.9);
        assertThatThrownBy(() -> watch.take(60, 60)).hasMessageContaining("stuck");
    }

    @Test
    void aHungReadHoldsUpNoOneAndThenFails() throws InterruptedException {
        Semaphore entered = new Semaphore(0);
        Semaphore released = new Semaphore(0);
        SensorWatch watch = new SensorWatch(new Scripted(time -> {
            entered.release();
            released.acquireUninterruptibly();
            return 40;
        }));
        Thread reader = new Thread(() -> watch.read(0, 0));
        reader.start();
        entered.acquire();
        try {
            assertThat(watch.take(1, 1)).isNull();
            assertThatThrownBy(() -> watch.take(4, 4)).hasMessageContaining("has not answered");
        } finally {
            released.release();
            reader.join();
        }
    }

    private static SensorWatch watchedForAMinute(DoubleUnaryOperator watts, DoubleUnaryOperator busyShare) {
        SensorWatch watch = new SensorWatch(new Scripted(watts));
        for (int second = 0; second <= 60; second++) {
            watch.read(second, busyShare.applyAsDouble(second));
        }
        return watch;
    }
}
