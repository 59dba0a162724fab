package wattframe.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wattframe.asset.Warning;

/**
 * {@code summary.json}. A figure that does not apply is null. It names every other file that belongs to it.
 *
 * @param path a checksum of the camera path that was flown
 * @param restingW the part of idle that stays when no frames are drawn
 * @param part the folder's number among those of an interactive run; null for a benchmark
 */
public record Summary(
        int format,
        String scene,
        String size,
        double fps,
        double seconds,
        @Nullable String path,
        long seed,
        String renderer,
        String driver,
        @Nullable String backend,
        Meter meter,
        @Nullable Display display,
        @Nullable String foveation,
        @Nullable String clocks,
        double idleW,
        @Nullable Double restingW,
        @Nullable Battery battery,
        boolean replayed,
        @Nullable Integer part,
        boolean complete,
        List<Warning> warnings,
        @Nullable String scatter,
        List<Run> runs) {
    public static final int FORMAT = 1;
    public static final String FILE = "summary.json";

    /** The meter. Its kind is that of every watt in the file, but for a display's. */
    public record Meter(String name, String kind) {}

    /** A panel whose watts are part of every total. */
    public record Display(String name, String kind) {}

    /** The charge at the start, and what the machine then drew beyond what the meter and the display account for. */
    public record Battery(double chargeWh, double otherW) {}

    /** The files of one moment as the run drew it, and at the best and the cheapest setting. */
    public record Pictures(double timeS, String frame, String max, String min) {}

    /** One policy under one budget. */
    public record Run(
            String policy,
            @Nullable String setting,
            @Nullable String budget,
            @Nullable Double budgetW,
            @Nullable Double maxError,
            int frames,
            int scoredFrames,
            int missedFrames,
            @Nullable Double meanFps,
            @Nullable Double meanW,
            @Nullable Double displayW,
            @Nullable Double predictedMaxW,
            @Nullable Double relativePower,
            @Nullable Double joulesPerFrame,
            @Nullable Double meanError,
            @Nullable Double relativeError,
            @Nullable Double ssim,
            @Nullable Double psnrDb,
            @Nullable Double overBudgetShare,
            @Nullable Double overBudgetBeyondNoiseShare,
            @Nullable Double meterNoiseW,
            int switches,
            int reversals,
            @Nullable Double powerMape,
            @JsonProperty("power_mape_10s") @Nullable Double powerMapeOverTenSeconds,
            @Nullable Double decisionMsP50,
            @Nullable Double frameMsP50,
            @Nullable Double frameMsP99,
            @Nullable Double onePercentLowFps,
            String csv,
            @Nullable Pictures pictures) {
        /** Returns the mean watts without the display's. */
        public @Nullable Double renderingWatts() {
            return meanW == null || displayW == null ? null : meanW - displayW;
        }

        /** Returns false, too, if there was no budget or no reading to tell by. */
        public boolean heldBudget() {
            return budgetW != null && Compliance.of(this).passes();
        }
    }

    /** Tells whether its runs followed one another under a free camera, and so saw different views. */
    @JsonIgnore
    public boolean isInteractive() {
        return part != null;
    }

    /** Returns the words that label a total. */
    public String wattKinds() {
        return display == null ? meter.kind() : meter.kind() + " and " + display.kind();
    }

    /** Returns the runs that are held to their goal. Fixed settings are only baselines, unless nothing else was run. */
    public List<Run> judged() {
        List<Run> governed = runs.stream().filter(run -> run.setting() == null).toList();
        return governed.isEmpty() ? runs : governed;
    }
}
