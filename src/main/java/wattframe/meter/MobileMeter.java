package wattframe.meter;

import org.jspecify.annotations.Nullable;
import wattframe.cost.Operations;
import wattframe.cost.WorkPrices;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;

/** A mobile GPU whose energy is that of each frame's arithmetic and memory traffic, and nothing else. */
public final class MobileMeter implements PowerMeter {
    public static final String NAME = "mobile";
    /** The paper has no clock, so a frame is taken to last as long as its energy does at this power. */
    private static final double FULL_LOAD_WATTS = 2;

    // These energies are from the PowerGS supplement's section A.1.
    private static final double JOULES_PER_FLOP = 0.53e-12;
    private static final double JOULES_PER_SRAM_BYTE = 0.24e-12;
    private static final double JOULES_PER_DRAM_BYTE = 10.88e-12;

    private final WorkPrices prices;
    private @Nullable PowerReading unread;

    public MobileMeter(WorkPrices prices) {
        this.prices = prices;
    }

    public double joules(FrameStats view, Blend blend) {
        return joules(prices.operations(view, blend));
    }

    public static double joules(Operations operations) {
        return operations.flops() * JOULES_PER_FLOP
                + operations.sramBytes() * JOULES_PER_SRAM_BYTE
                + operations.dramBytes() * JOULES_PER_DRAM_BYTE;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public WattKind kind() {
        return WattKind.SIMULATED;
    }

    @Override
    public String description() {
        return "each pass's arithmetic and memory traffic, at the energies of a 7 nm mobile chip";
    }

    @Override
    public boolean countsFramesAlone() {
        return true;
    }

    @Override
    public boolean needsRealTime() {
        return false;
    }

    @Override
    public FrameCost account(DrawnFrame frame) {
        double joules = joules(frame.operations(prices));
        unread = new PowerReading(frame.time(), joules / frame.intervalSeconds(), frame.intervalSeconds(), kind());
        return new FrameCost(joules / FULL_LOAD_WATTS, joules / FULL_LOAD_WATTS);
    }

    @Override
    public @Nullable PowerReading poll(double now) {
        PowerReading reading = unread;
        unread = null;
        return reading;
    }
}
