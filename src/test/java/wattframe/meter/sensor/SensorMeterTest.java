package wattframe.meter.sensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wattframe.meter.DriverCall;
import wattframe.meter.MeterFailure;

class SensorMeterTest {
    private final CountDownLatch closed = new CountDownLatch(1);

    @Test
    void aReaderThatDiesIsAFailureWithItsCauseAndItsSensorIsClosed() throws InterruptedException {
        Sensor dying = sensor(() -> {
            throw new Error("Invalid memory access");
        });
        assertThatThrownBy(() -> SensorMeter.start("dying", dying, () -> "mains"))
                .isInstanceOf(MeterFailure.class)
                .hasMessageContaining("Invalid memory access");
        assertThat(closed.await(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void aHungSensorDoesNotHoldUpClosingAndIsNotClosedUnderItsRead() throws InterruptedException {
        Semaphore answers = new Semaphore(1);
        SensorMeter meter = SensorMeter.start(
                "hanging",
                sensor(() -> {
                    answers.acquireUninterruptibly();
                    return new Sample(40, 1);
                }),
                () -> "mains");
        while (!answers.hasQueuedThreads()) {
            Thread.sleep(5);
        }
        meter.close();
        assertThat(closed.getCount()).isOne();
        answers.release();
        assertThat(closed.await(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void aSensorIsLeftAloneWhileNobodyTakesItsReadingsAndReadAgainAfterwards() throws InterruptedException {
        Semaphore reads = new Semaphore(0);
        try (SensorMeter meter = SensorMeter.start(
                "resting",
                sensor(() -> {
                    reads.release();
                    return new Sample(40, 1);
                }),
                () -> "mains")) {
            int readsAtRest = 0;
            while (reads.tryAcquire(1, TimeUnit.SECONDS)) {
                assertThat(++readsAtRest).isLessThan(100);
            }

            meter.poll(0);
            assertThat(reads.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
        }
    }

    @Test
    void aSensorThatFallsSilentIsGivenUp() {
        SensorWatch watch = new SensorWatch(sensor(() -> null));
        IntStream.rangeClosed(0, 4).forEach(second -> watch.read(second, 0));
        assertThat(watch.take(4, 4)).isNull();
        IntStream.rangeClosed(5, 6).forEach(second -> watch.read(second, 0));
        assertThatThrownBy(() -> watch.take(6, 6)).hasMessageContaining("no readings");
    }

    @Test
    void readsThatKeepThrowingEndTheMeterWithTheirCause() {
        SensorWatch watch = new SensorWatch(sensor(() -> {
            throw new IllegalStateException("unplugged");
        }));
        watch.read(0, 0);
        assertThat(watch.take(0, 0)).isNull();
        watch.read(1, 0);
        assertThatThrownBy(() -> watch.take(1, 1))
                .isInstanceOf(MeterFailure.class)
                .hasMessageContaining("unplugged");
    }

    @Test
    void aDriverCallThatNeverReturnsIsAFailure() {
        Semaphore never = new Semaphore(0);
        Runnable hung = never::acquireUninterruptibly;
        assertThatThrownBy(() -> DriverCall.within(Duration.ofMillis(1), hung))
                .isInstanceOf(MeterFailure.class)
                .hasMessageContaining("has not answered");
        never.release();
    }

    private Sensor sensor(Supplier<Sample> answer) {
        return new Sensor() {
            @Override
            public Datasheet datasheet() {
                return new Datasheet("scripted", Datasheet.Subject.CARD, null);
            }

            @Override
            public Sample read(double seconds) {
                return answer.get();
            }

            @Override
            public void close() {
                closed.countDown();
            }
        };
    }
}
