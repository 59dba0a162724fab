package wattframe.engine;

import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.meter.ExtraWork;
import wattframe.meter.FrameCost;
import wattframe.meter.PowerMeter;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;
import wattframe.task.UnavailableException;

/**
 * What a meter reads once it, and the clocks, have settled on one picture.
 *
 * @param noiseWatts the standard deviation of one of the meter's readings
 * @param framesPerSecond as achieved, which is less than was asked if frames were late
 * @param busySeconds the median of the last few frames
 * @param clocksHeld whether the card's clocks were still higher than the picture needs
 */
public record SteadyStateReading(
        FrameStats stats,
        double watts,
        double noiseWatts,
        double framesPerSecond,
        double busySeconds,
        boolean clocksHeld) {
    // A driver takes about this long to follow a load with its clocks, which no sensor's window accounts for.
    static final double SETTLE_SECONDS = 0.25;

    private static final double GIVE_UP_SECONDS = 15;
    private static final double IDLE_SECONDS = 0.5;
    private static final int MOST_SINGLE_FRAMES = 11;
    private static final double MOST_BUSY_SECONDS = 1;

    /** Idle wanders by about this share from one minute to the next, however quiet the sensor. */
    private static final double IDLE_WANDER = 0.01;

    private static final double TELLING_DEVIATIONS = 3;

    /** Unloads the scene and reads the meter at the cheapest setting, which is what idle means. */
    public static SteadyStateReading idle(MeteredRenderer renderer, double framesPerSecond, Presenter presenter) {
        Scene empty = Scene.empty();
        renderer.load(empty);
        SteadyStateReading idle = on(
                renderer,
                FrameInput.of(empty.camera()),
                renderer.space().cheapest(),
                framesPerSecond,
                IDLE_SECONDS,
                presenter);
        if (idle.clocksHeld()) {
            // Clocks that did not fall for an empty scene will not fall for any other.
            renderer.clockHold().waitAtMost(0);
        }
        return idle;
    }

    /** Holds the picture until there are settled readings that span so many seconds. */
    public static SteadyStateReading on(
            MeteredRenderer renderer,
            FrameInput input,
            Setting setting,
            double framesPerSecond,
            double seconds,
            Presenter presenter) {
        return on(renderer, input, setting, framesPerSecond, seconds, presenter, FrameListener.NONE);
    }

    /** Does the same with a listener that acts on the device, which is given time to settle first. */
    public static SteadyStateReading on(
            MeteredRenderer renderer,
            FrameInput input,
            Setting setting,
            double framesPerSecond,
            double seconds,
            Presenter presenter,
            FrameListener listener) {
        PowerMeter meter = renderer.meter();
        FramePacer pacer = new FramePacer(framesPerSecond, meter.needsRealTime());
        double interval = pacer.intervalSeconds();
        Supplier<ExtraWork> presenting = () -> {
            presenter.draw(renderer.viewport());
            return ExtraWork.NONE;
        };
        double[] busySeconds = {Double.NaN, Double.NaN, Double.NaN};
        double lastReadingTime = 0;

        renderer.startAfresh(Approach.still(input), setting.asBlend());
        MeteredFrame frame = renderer.draw(input, setting.asBlend(), pacer.awaitTick(), interval, presenting);
        presenter.swap();
        SettledWatts settled = meter.readsEachFrame()
                ? new SettledWatts(1.5 * interval, singleFrames(frame.cost()) * interval, false)
                : new SettledWatts(SETTLE_SECONDS + listener.settlingSeconds(), seconds, true);
        for (int frames = 2; ; frames++) {
            double now = pacer.awaitTick();
            listener.beforeFrame(setting.asBlend());
            if (meter.kind() == WattKind.SIMULATED) {
                frame = renderer.repeat(frame.drawn(), now, interval);
            } else {
                frame = renderer.draw(input, setting.asBlend(), now, interval, presenting);
                presenter.swap();
            }
            listener.afterFrame(frame);
            busySeconds[frames % busySeconds.length] = frame.cost().busySeconds();
            double busy = Statistics.median(DoubleStream.of(busySeconds));
            if (renderer.clockHold().waitsOut(busy / interval, interval)) {
                settled = new SettledWatts(Math.max(now, listener.settlingSeconds()) + SETTLE_SECONDS, seconds, true);
            }

            PowerReading reading = frame.reading();
            if (reading == null) {
                if (renderer.hasLostMeter() || now > lastReadingTime + GIVE_UP_SECONDS) {
                    throw new UnavailableException(
                            "the " + meter.name() + " meter gives no readings; 'wattframe devices' lists the others");
                }
            } else if (settled.add(reading)) {
                listener.interrupted();
                return new SteadyStateReading(
                        frame.stats(),
                        settled.watts(),
                        settled.noiseWatts(),
                        frames / (now + interval),
                        busy,
                        renderer.clockHold().isHeld(busy / interval));
            } else {
                lastReadingTime = now;
            }
        }
    }

    /** A long frame averages out more noise, so fewer of them are waited for. */
    private static double singleFrames(FrameCost cost) {
        return Math.min(MOST_SINGLE_FRAMES, Math.ceil(MOST_BUSY_SECONDS / cost.busySeconds()));
    }

    /** Returns the least difference from a reading of idle that the meter can be trusted to show. */
    public double resolvedWatts() {
        return TELLING_DEVIATIONS * Math.max(noiseWatts, IDLE_WANDER * watts);
    }
}
