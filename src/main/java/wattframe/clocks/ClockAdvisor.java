package wattframe.clocks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.cost.WorkPrices;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.io.Decimal;
import wattframe.meter.DrawnFrame;
import wattframe.meter.sensor.ClockPair;

/**
 * Keeps a pair of clocks advised over a run of frames: the nearest to the network's preference that the deadline
 * allows. Advice rises at once, before a costlier frame, and falls only at a review. It sets no clock.
 */
final class ClockAdvisor {
    private static final double REVIEW_SECONDS = 0.5;

    /** Advice is kept up to this share of the interval. Beyond it the governor takes a GPU to be at full speed. */
    private static final double TOLERATED_SHARE = 0.8;

    /** Each change is a call into the driver, and one of the memory clock can stall a card. */
    private static final double WORTHWHILE_WATTS = 0.98;

    private final ClockModel model;
    private final double intervalSeconds;
    private final WorkPrices prices;
    private final DeadlineGuard guard;
    private final AdviceSummary summary;
    private ReviewPeriod period = new ReviewPeriod();
    private @Nullable FrameStats view;
    private @Nullable ClockPair preferredClocks;
    private @Nullable ClockPair advice;
    private Load usualLoad = Load.NONE;
    private boolean isReviewDue;
    private boolean wasReviewed;

    /** Sums over the timed frames since the last review. */
    private static final class ReviewPeriod {
        int frames;
        double seconds;
        double megacycles;
        ProfilerCounts operations = ProfilerCounts.NONE;
    }

    ClockAdvisor(ClockModel model, WorkPrices prices, double framesPerSecond, AdviceSummary summary) {
        this.model = model;
        this.prices = prices;
        guard = new DeadlineGuard(prices);
        this.summary = summary;
        intervalSeconds = 1 / framesPerSecond;
    }

    /** The clocks are null if it is not known which ones the frame's time was taken at. */
    void observe(DrawnFrame frame, double busySeconds, @Nullable ClockPair clocks) {
        view = frame.stats();
        if (clocks != null && busySeconds > 0) {
            guard.learn(frame, model.load(busySeconds / intervalSeconds, clocks));
            period.frames++;
            period.seconds += frame.intervalSeconds();
            period.megacycles += busySeconds * clocks.coreMhz();
            period.operations = period.operations.plus(1, ProfilerEstimate.of(frame.operations(prices)));
            if (period.frames * intervalSeconds >= REVIEW_SECONDS) {
                consultNetwork(clocks);
            }
        }
        if (preferredClocks != null) {
            summary.add(advice, watts(advice), watts(null));
        }
    }

    /** Returns the clocks for the next frame, or null to leave them to the driver. */
    @Nullable
    ClockPair advise(Blend next) {
        if (view == null || preferredClocks == null) {
            return null;
        }
        Load bound = guard.bound(view, next);
        boolean isTooLow = advice != null && bound.busyShareAt(advice, model.range.top()) > TOLERATED_SHARE;
        wasReviewed = isTooLow || isReviewDue;
        if (wasReviewed) {
            isReviewDue = false;
            ClockPair best = nearestSafe(preferredClocks, bound);
            if (isTooLow || watts(best) < WORTHWHILE_WATTS * watts(advice)) {
                advice = best;
            }
            advice = watts(advice) < watts(null) ? advice : null;
        }
        return advice;
    }

    /** Returns whether the last advice was reviewed, and not merely kept. */
    boolean wasReviewed() {
        return wasReviewed;
    }

    String line(String verb) {
        return advice == null
                ? "Clocks are best left to the driver"
                : Decimal.format(
                        "Clocks %s %s, to save %.0f%% (%s)",
                        advice, verb, 100 * (1 - watts(advice) / watts(null)), model.wattKind());
    }

    private void consultNetwork(ClockPair clocks) {
        double seconds = period.megacycles / period.frames / clocks.coreMhz();
        ProfilerCounts mean = ProfilerCounts.NONE.plus(1.0 / period.frames, period.operations);
        preferredClocks =
                model.preferredClocks(Measurement.ofFrame(clocks, seconds, intervalSeconds, mean, Double.NaN));
        // The deadline is that of the rate asked for, but power follows the rate achieved.
        usualLoad = model.load(seconds / Math.max(intervalSeconds, period.seconds / period.frames), clocks);
        isReviewDue = true;
        period = new ReviewPeriod();
    }

    private @Nullable ClockPair nearestSafe(ClockPair preferred, Load bound) {
        List<ClockPair> safe = model.supported.stream()
                .filter(clocks -> bound.busyShareAt(clocks, model.range.top()) <= Workload.DEADLINE_SHARE)
                .toList();
        return safe.isEmpty() ? null : model.range.nearest(preferred, safe, clocks -> clocks);
    }

    private double watts(@Nullable ClockPair clocks) {
        return model.watts(usualLoad, clocks);
    }
}
