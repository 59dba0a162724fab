package wattframe.clocks;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import wattframe.engine.Statistics;
import wattframe.io.StoredJson;
import wattframe.learn.network.NonNegativeFit;
import wattframe.meter.sensor.ClockPair;
import wattframe.task.BadInputException;
import wattframe.task.UnavailableException;

/**
 * What the renderer keeps of a sweep. Clocks enter the power models as shares of the top ones.
 *
 * @param memoryToCore the most that any workload asked of the memory, as a multiple of what it asked of the core
 * @param lockedWatts the weights of the terms of power at locked clocks
 * @param driverWatts power at the driver's own clocks, by rising load
 * @param onnx the network
 */
public record ClockProfile(
        int format,
        String wattKind,
        ClockPair top,
        double memoryToCore,
        double typicalIpc,
        double[] lockedWatts,
        List<Point> driverWatts,
        byte[] onnx) {
    private static final int FORMAT = 1;
    private static final int TERMS = 6;

    /** The load is the core's: the share of the time that it would be busy at its top clock. */
    public record Point(double load, double watts) {}

    /** The grid must be a sweep's, which has the driver's own clocks too. */
    static ClockProfile of(Grid grid, long seed) {
        ClockPair top = grid.range.top();
        List<Measurement> onTime = grid.workloads.stream()
                .flatMap(workload -> workload.rows().stream())
                .filter(row -> row.seconds() < row.intervalSeconds() && row.watts() > 0)
                .toList();
        if (onTime.size() < TERMS) {
            throw new UnavailableException(
                    "hardly any frame of the sweep was on time; is the GPU busy with other work?");
        }
        return new ClockProfile(
                FORMAT,
                grid.kind().label(),
                top,
                grid.workloads.stream()
                        .mapToDouble(workload -> memoryToCore(workload, top))
                        .max()
                        .orElseThrow(),
                Statistics.median(onTime.stream().mapToDouble(Measurement::ipc)),
                NonNegativeFit.of(
                        onTime.stream()
                                .map(row -> terms(row.seconds() / row.intervalSeconds(), row.clocks(), top))
                                .toList(),
                        onTime.stream().mapToDouble(Measurement::watts).toArray()),
                grid.workloads.stream()
                        .flatMap(workload -> Stream.ofNullable(workload.unlocked())
                                .map(row -> new Point(workload.top().frequencyLevel(top), row.watts())))
                        .sorted(Comparator.comparingDouble(Point::load))
                        .toList(),
                ClockTraining.model(grid, 0, seed));
    }

    /** Throws {@link BadInputException} unless it is whole. */
    static ClockProfile read(Path file) {
        ClockProfile profile = StoredJson.read(file, ClockProfile.class, FORMAT);
        if (!profile.makesSense()) {
            throw new BadInputException(file + " is corrupt: a figure is missing or out of range");
        }
        return profile;
    }

    double wattsLocked(double busyShare, ClockPair clocks, ClockPair cardsTop) {
        return NonNegativeFit.dot(terms(Math.min(1, busyShare), clocks, cardsTop), lockedWatts);
    }

    /** Returns the watts at the driver's own clocks, which are taken as constant beyond the loads that were swept. */
    double wattsUnderDriver(double load) {
        Point below = driverWatts.get(0);
        for (Point above : driverWatts) {
            if (above.load >= load) {
                double gap = above.load - below.load;
                return gap > 0 ? below.watts + (above.watts - below.watts) * (load - below.load) / gap : above.watts;
            }
            below = above;
        }
        return below.watts;
    }

    private boolean makesSense() {
        return lockedWatts.length == TERMS
                && !driverWatts.isEmpty()
                && DoubleStream.concat(
                                DoubleStream.of(
                                        memoryToCore,
                                        typicalIpc,
                                        top.coreMhz(),
                                        top.memoryMhz(),
                                        wattsLocked(1, top, top)),
                                driverWatts.stream().mapToDouble(Point::watts))
                        .allMatch(value -> value > 0 && Double.isFinite(value));
    }

    /** Rest power follows each clock; switching power follows the cycles worked, times a voltage that rises. */
    private static double[] terms(double busyShare, ClockPair clocks, ClockPair top) {
        double core = (double) clocks.coreMhz() / top.coreMhz();
        double cycles = busyShare * core;
        return new double[] {
            1,
            (double) clocks.memoryMhz() / top.memoryMhz(),
            core,
            cycles,
            cycles * core * core,
            cycles * Math.pow(core, 4)
        };
    }

    // Each row gives an upper bound on both loads, so the least of them is the tightest.
    private static double memoryToCore(Workload workload, ClockPair top) {
        Load load = workload.rows().stream()
                .map(row -> Load.of(row.seconds(), row.clocks(), top))
                .reduce(Load::min)
                .orElseThrow();
        return load.memory() / load.core();
    }
}
