package wattframe.survey;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.FrameCost;

/** The device of a survey at one frame rate, with its watts estimated from CPU time. */
public final class SurveyedDevice {
    /** The costliest frame may take this share of its interval before the device is taken to be faster. */
    private static final double LONGEST_FRAME = 0.7;

    private final SurveyTable table;
    private final double framesPerSecond;
    private final double speedUp;

    public SurveyedDevice(SurveyTable table, double framesPerSecond) {
        this.table = table;
        this.framesPerSecond = framesPerSecond;
        double costliest = IntStream.range(0, table.survey().views().size())
                .mapToDouble(view -> table.workSeconds(
                        table.timeOf(view), table.space().best().asBlend()))
                .max()
                .orElseThrow();
        speedUp = Math.max(1, costliest * table.busyOverWork() * framesPerSecond / LONGEST_FRAME);
    }

    public SurveyTable table() {
        return table;
    }

    /**
     * The device is taken to have enough cores for every setting to hold the frame rate, which shortens the probe too.
     */
    public FrameCost probe() {
        return new FrameCost(table.probe().workSeconds(), table.probe().busySeconds() / speedUp);
    }

    public double idleWatts() {
        return watts(table.idleWorkSeconds());
    }

    public double watts(double time, Blend blend) {
        return watts(table.workSeconds(time, blend));
    }

    /** Returns the mean over the frames of so many seconds. */
    public double mean(double seconds, DoubleUnaryOperator atTime) {
        return Statistics.mean(IntStream.range(0, (int) Math.ceil(seconds * framesPerSecond - 1e-9))
                .mapToDouble(frame -> atTime.applyAsDouble(frame / framesPerSecond)));
    }

    private double watts(double workSeconds) {
        return wattsOver(1 / framesPerSecond, workSeconds);
    }

    static double wattsOver(double seconds, double workSeconds) {
        return CpuTimeMeter.WATTS_PER_CORE * workSeconds / seconds;
    }

    FrameCost cost(double workSeconds) {
        return new FrameCost(workSeconds, workSeconds * table.busyOverWork() / speedUp);
    }
}
