package wattframe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.Setting;
import wattframe.frame.WattKind;
import wattframe.meter.ExtraWork;
import wattframe.meter.PowerMeter;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;
import wattframe.task.UnavailableException;

/**
 * What a meter reads once it has settled on one picture.
 *
 * @param watts the median, which a stray slow frame or another program's burst does not move
 * @param framesPerSecond as achieved, which is less than was asked if frames were late
 * @param busySeconds the median of the last few frames
 */
public record SteadyStateReading(FrameStats stats, double watts, double framesPerSecond, double busySeconds) {
    // A driver takes about this long to move its clocks, which no sensor's window accounts for.
    static final double SETTLE_SECONDS = 0.25;
    private static final double GIVE_UP_SECONDS = 15;
    private static final double IDLE_SECONDS = 0.7;
    private static final int ENOUGH_SINGLE_FRAMES = 11;

    /** Unloads the scene and reads the meter at the cheapest setting, which is what idle means. */
    public static SteadyStateReading idle(MeteredRenderer renderer, double framesPerSecond, Runnable present) {
        Scene empty = Scene.empty();
        renderer.load(empty);
        return on(
                renderer,
                FrameInput.of(empty.camera()),
                renderer.space().cheapest(),
                framesPerSecond,
                IDLE_SECONDS,
                present);
    }

    /** Holds the picture until there are settled readings that span so many seconds. */
    public static SteadyStateReading on(
            MeteredRenderer renderer,
            FrameInput input,
            Setting setting,
            double framesPerSecond,
            double seconds,
            Runnable present) {
        PowerMeter meter = renderer.meter();
        FramePacer pacer = new FramePacer(framesPerSecond, meter.needsRealTime());
        double interval = pacer.intervalSeconds();
        double settle = meter.readsEachFrame() ? interval / 2 : SETTLE_SECONDS;
        double wanted = meter.readsEachFrame() ? ENOUGH_SINGLE_FRAMES * interval : seconds;
        Supplier<ExtraWork> presenting = () -> {
            present.run();
            return ExtraWork.NONE;
        };
        double[] busySeconds = {Double.NaN, Double.NaN, Double.NaN};
        List<PowerReading> settled = new ArrayList<>();
        // Each frame is waited for, or a GPU that runs behind would report the picture before.
        MeteredFrame frame = renderer.time(input, setting);
        for (int frames = 1; ; frames++) {
            double now = pacer.awaitTick();
            frame = meter.kind() == WattKind.SIMULATED
                    ? renderer.repeat(frame.drawn(), now, interval)
                    : renderer.draw(input, setting.asBlend(), now, interval, presenting);
            busySeconds[frames % busySeconds.length] = frame.cost().busySeconds();
            PowerReading reading = frame.reading();
            if (reading != null && reading.time() - reading.windowSeconds() >= settle) {
                settled.add(reading);
                if (reading.time() - settled.get(0).time() >= wanted) {
                    return new SteadyStateReading(
                            frame.stats(),
                            Statistics.median(settled.stream().mapToDouble(PowerReading::watts)),
                            frames / (now + interval),
                            Statistics.median(DoubleStream.of(busySeconds)));
                }
            } else if (renderer.hasLostMeter() || now > GIVE_UP_SECONDS + wanted) {
                throw new UnavailableException(
                        "the " + meter.name() + " meter gives no readings; 'wattframe devices' lists the others");
            }
        }
    }
}
