package wattframe.report;

import java.util.Objects;
import java.util.Optional;

/**
 * A run's mean watts beside those of full quality on the same views. Both include idle.
 *
 * @param isPredicted whether full quality's watts come from the models, because it was not flown
 */
record Saving(double watts, double bestWatts, boolean isPredicted) {
    private static final double MINUTES_PER_HOUR = 60;

    /** It is empty if the meter gave no reading, or nothing is known of full quality. */
    static Optional<Saving> of(ReportedRun run) {
        Double watts = run.figures().meanW();
        Double relative = run.figures().relativePower();
        double idle = run.summary().idleW();
        if (watts == null) {
            return Optional.empty();
        }
        if ("max".equals(run.figures().setting())) {
            return Optional.of(new Saving(watts, watts, false));
        }
        if (relative != null && relative != 0 && run.sawTheViewsOf("max")) {
            return Optional.of(new Saving(watts, idle + (watts - idle) / relative, false));
        }
        return Optional.ofNullable(run.figures().predictedMaxW()).map(best -> new Saving(watts, best, true));
    }

    double savedWatts() {
        return bestWatts - watts;
    }

    double share() {
        return savedWatts() / bestWatts;
    }

    /** Returns the rate at which full quality would draw the run's watts, if each frame costs the same energy. */
    double cappedFps(Summary summary) {
        double restingWatts = Objects.requireNonNullElse(summary.restingW(), summary.idleW());
        double bestFps = summary.runs().stream()
                .filter(run -> "max".equals(run.setting()) && !isPredicted)
                .flatMap(run -> Optional.ofNullable(run.meanFps()).stream())
                .findFirst()
                .orElse(summary.fps());
        return bestFps * Math.max(0, watts - restingWatts) / (bestWatts - restingWatts);
    }

    static double minutes(Summary.Battery battery, double meteredWatts) {
        return MINUTES_PER_HOUR * battery.chargeWh() / (meteredWatts + battery.otherW());
    }
}
