package wattframe.clocks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;
import wattframe.meter.DrawnFrame;
import wattframe.meter.FrameCost;
import wattframe.meter.PowerMeter;
import wattframe.meter.sensor.ClockControl;
import wattframe.meter.sensor.ClockPair;

/**
 * A made-up card that shares no formula with the simulated GPU. Its driver stays at the top clocks, its core and memory
 * overlap only in part, its frame times are noisy, and its sensor averages over a second.
 */
final class UnsweptCard implements PowerMeter, ClockControl {
    static final int RATE = 60;
    static final ClockPair TOP = new ClockPair(2100, 10000);

    final List<ClockPair> locks = new ArrayList<>();
    /** These are the shares of a frame's interval that the core and the memory each need at their top clocks. */
    Load load;

    double wattsOfLocking;
    int lateFrames;
    private final Random random = new Random(1);
    private final Deque<Double> lastSecond = new ArrayDeque<>();
    private ClockPair locked;
    private int frames;

    UnsweptCard(double core, double memory) {
        load = new Load(core, memory);
    }

    double busyShare(ClockPair clocks) {
        return Math.cbrt(Math.pow(load.core() * TOP.coreMhz() / clocks.coreMhz(), 3)
                + Math.pow(load.memory() * TOP.memoryMhz() / clocks.memoryMhz(), 3));
    }

    double watts(ClockPair clocks) {
        double core = (double) clocks.coreMhz() / TOP.coreMhz();
        double volts = 0.7 + 0.4 * core * core;
        return 25
                + 45 * core * volts
                + 0.004 * clocks.memoryMhz()
                + 200 * load.core() * volts * volts
                + 60 * load.memory();
    }

    @Override
    public FrameCost account(DrawnFrame frame) {
        double share = busyShare(current()) * (1 + 0.03 * random.nextGaussian());
        lateFrames += share > 1 ? 1 : 0;
        lastSecond.add(watts(current()) + (locked == null ? 0 : wattsOfLocking));
        if (++frames > RATE) {
            lastSecond.removeFirst();
        }
        return new FrameCost(share / RATE, share / RATE);
    }

    @Override
    public PowerReading poll(double now) {
        double mean = lastSecond.stream().mapToDouble(watts -> watts).average().orElseThrow();
        return frames % (RATE / 10) == 0 ? new PowerReading(now, mean + random.nextGaussian(), 1, kind()) : null;
    }

    @Override
    public List<ClockPair> supported() {
        return IntStream.of(800, 5000, 7500, TOP.memoryMhz())
                .boxed()
                .flatMap(memory -> IntStream.rangeClosed(20, 140).mapToObj(step -> new ClockPair(15 * step, memory)))
                .toList();
    }

    @Override
    public ClockPair current() {
        return Objects.requireNonNullElse(locked, TOP);
    }

    boolean isLocked() {
        return locked != null;
    }

    @Override
    public void lock(ClockPair clocks) {
        locked = clocks;
        locks.add(clocks);
    }

    @Override
    public void release(String mode) {
        locked = null;
    }

    @Override
    public ClockControl openClocks() {
        return this;
    }

    @Override
    public String name() {
        return "unswept";
    }

    @Override
    public String card() {
        return "unswept 0";
    }

    @Override
    public WattKind kind() {
        return WattKind.MEASURED;
    }

    @Override
    public String description() {
        return "made up";
    }

    @Override
    public boolean needsRealTime() {
        return false;
    }

    @Override
    public void close() {}
}
