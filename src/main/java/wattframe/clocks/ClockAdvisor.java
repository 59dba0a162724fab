package wattframe.clocks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.cost.WorkPrices;
import wattframe.engine.MeteredFrame;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.frame.Setting;
import wattframe.meter.DrawnFrame;
import wattframe.meter.sensor.ClockPair;

/**
 * Keeps a pair of clocks advised over a run of frames. The first guess is the network's, raised as far as the deadline
 * needs. If its advice is applied, it goes on to probe, and then advises the safe pair with the least watts. Advice
 * rises at once, before a costlier frame, and falls only at a review. It sets no clock.
 */
final class ClockAdvisor {
    private static final double USUAL_LOAD_SECONDS = 0.3;

    /** Beyond this share of the interval the governor is told that clocks will rise, so that it can give way first. */
    private static final double TIGHT_SHARE = 0.78;

    /** Tight advice is kept for so many reviews, and only up to the tolerated share. */
    private static final int TIGHT_REVIEWS = 2;

    private static final double TOLERATED_SHARE = 0.85;

    /** Each change is a call into the driver, and one of the memory clock can stall a card. */
    private static final double WORTHWHILE_WATTS = 0.98;

    final boolean isApplied;
    private final ClockModel model;
    private final double intervalSeconds;
    private final WorkPrices prices;
    private final ClockProbes probes;
    private final MeteredWatts watts;
    private final AdviceSummary summary;
    private DeadlineGuard guard;
    private @Nullable FrameStats view;
    private @Nullable Measurement newest;
    private @Nullable ClockPair advice;
    private Load newestLoad = Load.NONE;
    private Load usualLoad = Load.NONE;
    private SavingCurve saving = SavingCurve.NONE;
    private double secondsSinceReview;
    private int tightReviews;
    private boolean isTight;
    private boolean hasGuessed;
    private boolean wasReviewed;

    ClockAdvisor(
            ClockModel model, WorkPrices prices, double framesPerSecond, boolean isApplied, AdviceSummary summary) {
        this.model = model;
        this.prices = prices;
        this.isApplied = isApplied;
        this.summary = summary;
        intervalSeconds = 1 / framesPerSecond;
        guard = new DeadlineGuard(prices);
        watts = new MeteredWatts(model);
        probes = new ClockProbes(model, this::watts, this::secondsToProbe);
    }

    /** The clocks are null if it is not known which ones the frame's time was taken at. */
    void observe(MeteredFrame frame, @Nullable ClockPair clocks) {
        view = frame.stats();
        if (clocks != null && frame.cost().busySeconds() > 0) {
            time(frame.drawn(), frame.cost().busySeconds(), clocks);
        }
        if (isApplied && newest != null) {
            watts.observe(frame, atRateOf(frame.drawn()), clocks());
        }
        if (hasGuessed) {
            summary.add(advice, watts(clocks()), watts(null));
        }
    }

    /** Returns the clocks for the next frame, or null to leave them to the driver. */
    @Nullable
    ClockPair advise(Blend next) {
        wasReviewed = false;
        if (view == null || newest == null) {
            return null;
        }
        Load untightened = guard.bound(view, next);
        boolean wasProbing = probes.clocks() != null;
        probes.advance(untightened);
        Load bound = probes.tighten(untightened);
        boolean isTooLow = exceeds(bound, TOLERATED_SHARE);
        if (isTooLow || (probes.clocks() == null && (wasProbing || secondsSinceReview >= watts.secondsToRead()))) {
            tightReviews = isTight ? tightReviews + 1 : 0;
            review(newest, bound, isTooLow || tightReviews > TIGHT_REVIEWS);
        }
        isTight = exceeds(bound, TIGHT_SHARE);
        return clocks();
    }

    /** Keeps what was learned of the card and the picture, but not the load, which the next frames must show again. */
    void pause() {
        guard = new DeadlineGuard(prices);
        newest = null;
        advice = null;
        secondsSinceReview = hasGuessed ? Double.POSITIVE_INFINITY : 0;
        probes.stop();
        watts.pause();
    }

    /** Returns whether the last advice was reviewed, and not merely kept. */
    boolean wasReviewed() {
        return wasReviewed;
    }

    /** Returns the advice that a probe, if there is one, interrupts. */
    @Nullable
    ClockPair advice() {
        return advice;
    }

    /** Returns the share of the driver's watts that the advice is predicted to save. */
    double savedShare() {
        return 1 - watts(advice) / watts(null);
    }

    /** Returns what the newest frame would take at the top clocks, at most, if it was slowed on purpose. */
    double busyShareAtFullSpeed(double busyShare) {
        return isApplied && clocks() != null ? Math.min(busyShare, fullSpeedShare()) : busyShare;
    }

    /** Returns nothing if the advice is not applied. */
    ManagedPower.@Nullable State state(Setting drawn) {
        return isApplied
                ? new ManagedPower.State(saving, drawn, fullSpeedShare(), isTight ? 1 : watts.netShare(usual(), advice))
                : null;
    }

    private void time(DrawnFrame frame, double seconds, ClockPair clocks) {
        double busyShare = seconds / intervalSeconds;
        Load load = Load.of(busyShare, clocks, model.range.top());
        ProfilerCounts counts = ProfilerEstimate.of(frame.operations(prices));
        probes.observe(clocks, load, counts, frame.intervalSeconds());
        newestLoad = isApplied ? probes.tighten(load) : model.tighten(load);
        // A probe's frame bounds one of the two loads loosely, which the guard would remember for seconds.
        if (!clocks.equals(probes.clocks()) || busyShare > ClockProbes.NEARLY_LATE) {
            guard.learn(frame, newestLoad);
            double weight = newest == null ? 1 : -Math.expm1(-frame.intervalSeconds() / USUAL_LOAD_SECONDS);
            usualLoad = usualLoad.toward(atRateOf(frame), weight);
        }
        newest = Measurement.ofFrame(clocks, seconds, intervalSeconds, counts, Double.NaN);
        secondsSinceReview += frame.intervalSeconds();
    }

    private void review(Measurement frame, Load bound, boolean mustRise) {
        boolean isGuess = !isApplied || !hasGuessed;
        hasGuessed = true;
        wasReviewed = true;
        secondsSinceReview = 0;
        ClockPair best = isGuess ? nearestSafe(model.preferredClocks(frame), bound) : watts.least(usual(), bound);
        if (mustRise || watts(best) < WORTHWHILE_WATTS * watts(advice)) {
            advice = best;
        }
        advice = watts(advice) < watts(null) ? advice : null;
        if (isGuess) {
            return;
        }
        if (best != null && !mustRise && probes.isDue(usual())) {
            probes.begin(advice == null ? best : advice, usual(), bound);
        } else {
            saving = savingCurve(bound);
        }
    }

    /** Takes every load for the present work in another amount, with as much room kept above it. */
    private SavingCurve savingCurve(Load bound) {
        Load usual = usual();
        double present = model.busyShare(usual, model.range.top());
        return SavingCurve.of(fullSpeedShare -> {
            Load load = usual.times(fullSpeedShare / present);
            return watts.netShare(load, watts.least(load, bound.times(fullSpeedShare / present)));
        });
    }

    private @Nullable ClockPair nearestSafe(ClockPair preferred, Load bound) {
        List<ClockPair> safe = model.safe(bound, Workload.DEADLINE_SHARE).toList();
        return safe.isEmpty() ? null : model.range.nearest(preferred, safe, clocks -> clocks);
    }

    /** A probe that costs more than the advice is only timed, which takes far less long than reading its watts. */
    private double secondsToProbe(ClockPair clocks) {
        return WORTHWHILE_WATTS * watts(clocks) > watts(advice) ? 0 : watts.secondsToRead();
    }

    private boolean exceeds(Load bound, double share) {
        return advice != null && model.busyShare(bound, advice) > share;
    }

    /** The deadline is that of the rate asked for, but power follows the rate achieved. */
    private Load atRateOf(DrawnFrame frame) {
        return newestLoad.times(intervalSeconds / Math.max(intervalSeconds, frame.intervalSeconds()));
    }

    private double fullSpeedShare() {
        return model.busyShare(newestLoad, model.range.top());
    }

    private @Nullable ClockPair clocks() {
        return probes.clocks() == null ? advice : probes.clocks();
    }

    private Load usual() {
        return probes.tighten(usualLoad);
    }

    private double watts(@Nullable ClockPair clocks) {
        return watts.at(usual(), clocks);
    }
}
