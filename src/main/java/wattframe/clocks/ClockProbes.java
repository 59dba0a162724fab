package wattframe.clocks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import wattframe.meter.sensor.ClockPair;

/**
 * Tries clocks on live frames, to learn how much of a frame's time is the core's and how much the memory's. A round
 * begins with the lowest core clock that is safe. It then raises the core clock against the memory's, for as long as
 * that stays safe and cheap.
 */
final class ClockProbes {
    /** A probe is given up once the frame could take more than this share of its interval. */
    static final double NEARLY_LATE = 0.9;

    /** Clocks are tried only if the frame would take at most this share. The rest covers outdated findings. */
    private static final double SAFE_SHARE = 0.8;

    /** Each probe after the first is predicted to draw less than this multiple of the round's starting watts. */
    private static final double MOST_WATTS = 1.2;

    private static final double LEAST_STEP = 1.25;

    /** The load has changed when its size, or its memory traffic for each instruction, has moved by this factor. */
    private static final double CHANGED_LOAD = 1.3;

    private static final double SECONDS_BETWEEN_ROUNDS = 5;
    /** A probe is counted in frames, so at a low rate rounds would otherwise fill most of the time. */
    private static final int FRAMES_BETWEEN_ROUNDS = 125;

    private static final int TIMED_FRAMES = 3;
    private static final double NEWEST_FRAMES_WEIGHT = 0.4;

    private final ClockModel model;
    private final ToDoubleFunction<ClockPair> watts;
    private final ToDoubleFunction<ClockPair> secondsToHold;
    /** These are loads for each instruction, so that a view which changes between two probes misleads less. */
    private List<Load> findings = List.of();

    private @Nullable Round round;
    private @Nullable Round finished;
    private @Nullable ClockPair clocks;
    private Load timed = Load.NONE;
    private int frames;
    private double secondsLeft;
    private double secondsToRound;
    private double traffic;

    private record Round(double load, double traffic, double mostWatts, List<Load> findings) {}

    /** A probe is held until a few frames have been timed, and for at least the seconds that the function gives. */
    ClockProbes(ClockModel model, ToDoubleFunction<ClockPair> watts, ToDoubleFunction<ClockPair> secondsToHold) {
        this.model = model;
        this.watts = watts;
        this.secondsToHold = secondsToHold;
    }

    /** Returns the clocks that are being tried, if any are. */
    @Nullable
    ClockPair clocks() {
        return clocks;
    }

    /** Returns the least that a load can be cut to, taking it for the work that was probed, in another amount. */
    Load tighten(Load load) {
        double amount = findings.stream().mapToDouble(load::multipleOf).min().orElse(0);
        return findings.stream().map(found -> found.times(amount)).reduce(load, Load::min);
    }

    /** Takes every timed frame. One that was nearly late outside a probe disproves the findings. */
    void observe(ClockPair timedAt, Load load, ProfilerCounts counts, double seconds) {
        double instructions = Math.max(1, counts.instructions());
        traffic = (1 + counts.dramTransactions()) / instructions;
        secondsToRound -= Math.min(seconds, SECONDS_BETWEEN_ROUNDS / FRAMES_BETWEEN_ROUNDS);
        if (timedAt.equals(clocks)) {
            timed = timed.toward(load.times(1 / instructions), frames++ == 0 ? 1 : NEWEST_FRAMES_WEIGHT);
            secondsLeft -= seconds;
        } else if (model.busyShare(load, timedAt) > NEARLY_LATE) {
            findings = List.of();
            finished = null;
        }
    }

    boolean isDue(Load load) {
        return secondsToRound <= 0
                && (finished == null
                        || hasChanged(finished.load, load.core())
                        || hasChanged(finished.traffic, traffic));
    }

    void begin(ClockPair from, Load load, Load bound) {
        round = new Round(load.core(), traffic, MOST_WATTS * watts.applyAsDouble(from), new ArrayList<>());
        secondsToRound = SECONDS_BETWEEN_ROUNDS;
        hold(model.safe(bound, SAFE_SHARE)
                .filter(pair -> pair.memoryMhz() == from.memoryMhz())
                .min(Grid.RISING));
    }

    /** Moves on if the present probe is over, and gives the round up if it is no longer safe for the next frame. */
    void advance(Load bound) {
        ClockPair tried = clocks;
        Round present = round;
        if (tried == null || present == null || model.busyShare(tighten(bound), tried) > NEARLY_LATE) {
            stop();
        } else if (frames >= TIMED_FRAMES && secondsLeft <= 0) {
            present.findings.add(timed);
            // One probe alone tells nothing. Two can make a further one safe.
            findings = present.findings.size() > 1 ? List.copyOf(present.findings) : findings;
            hold(model.safe(tighten(bound), SAFE_SHARE)
                    .filter(pair -> coreToMemory(pair) > LEAST_STEP * coreToMemory(tried))
                    .filter(pair -> watts.applyAsDouble(pair) < present.mostWatts)
                    .max(Comparator.comparingDouble(ClockProbes::coreToMemory)));
            finished = clocks == null ? present : null;
        }
    }

    void stop() {
        clocks = null;
    }

    private void hold(Optional<ClockPair> next) {
        clocks = next.orElse(null);
        frames = 0;
        secondsLeft = next.map(secondsToHold::applyAsDouble).orElse(0.0);
    }

    private static double coreToMemory(ClockPair clocks) {
        return (double) clocks.coreMhz() / clocks.memoryMhz();
    }

    private static boolean hasChanged(double before, double now) {
        return Math.max(before / now, now / before) > CHANGED_LOAD;
    }
}
