package wattframe.calibrate;

import java.util.List;
import java.util.stream.Stream;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.image.Size;
import wattframe.learn.PowerSample;
import wattframe.learn.SettledReading;

/**
 * Settled readings of one training scene at one size and frame rate, as they are stored.
 *
 * @param idle the reading of an empty scene at the same size and rate
 */
record Band(long sceneSeed, Size size, Point idle, List<Point> points) {
    /** One setting, by its index, held until the meter settled. The busy share is that at full speed. */
    record Point(int setting, FrameStats stats, double framesPerSecond, double watts, double busyShare) {
        SettledReading reading(SettingSpace space) {
            return new SettledReading(stats, space.settings().get(setting), framesPerSecond, watts);
        }
    }

    Stream<SettledReading> readings(SettingSpace space) {
        return Stream.concat(Stream.of(idle), points.stream())
                .filter(point -> point.watts() > 0)
                .map(point -> point.reading(space));
    }

    Stream<PowerSample> netSamples(SettingSpace space) {
        return points.stream()
                .filter(point -> point.watts() > idle.watts())
                .map(point -> new PowerSample(
                        point.stats(),
                        space.settings().get(point.setting()),
                        point.framesPerSecond(),
                        point.watts() - idle.watts(),
                        point.busyShare()));
    }
}
