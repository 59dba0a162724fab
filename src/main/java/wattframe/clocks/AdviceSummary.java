package wattframe.clocks;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wattframe.io.Decimal;
import wattframe.meter.sensor.ClockPair;

/** Sums up the advice that was given over some frames. */
final class AdviceSummary {
    private final Map<ClockPair, Integer> framesAdvised = new LinkedHashMap<>();
    private int frames;
    private double advisedWattFrames;
    private double driversWattFrames;

    /** The advice is null where it was to leave the clocks to the driver. */
    void add(@Nullable ClockPair advice, double advisedWatts, double driversWatts) {
        frames++;
        advisedWattFrames += advisedWatts;
        driversWattFrames += driversWatts;
        if (advice != null) {
            framesAdvised.merge(advice, 1, Integer::sum);
        }
    }

    /** Returns empty if there were too few frames to advise on. */
    Optional<String> sentence(String verb, String wattKind) {
        if (framesAdvised.isEmpty()) {
            return frames == 0 ? Optional.empty() : Optional.of("Clocks were best left to the driver.");
        }
        return Optional.of(Decimal.format(
                "Clocks were %s for %.0f%% of the frames, most often %s, for a predicted saving of %.0f%% (%s).",
                verb,
                100.0 * framesAdvised.values().stream().mapToInt(count -> count).sum() / frames,
                Collections.max(framesAdvised.entrySet(), Map.Entry.comparingByValue())
                        .getKey(),
                100 * (1 - advisedWattFrames / driversWattFrames),
                wattKind));
    }
}
