package wattframe.benchmark;

import static wattframe.benchmark.Tables.percent;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import wattframe.clocks.Evaluation;
import wattframe.io.Decimal;
import wattframe.io.Json;
import wattframe.report.Summary;

/** What choosing clocks saves: on published grids, and in the renderer on the simulated GPU. */
final class ClockResults {
    private static final List<String> GRIDS = List.of("gtx980-low", "gtx1080ti", "p100", "v100");
    private static final List<String> POLICIES = List.of("oracle", "probe", "ga-bp", "bp", "linear");

    /** The budget is about 46% of what {@code max} draws above idle. It is in watts, so both runs share it. */
    private record Flight(String scene, int watts) {}

    private static final List<Flight> FLIGHTS = List.of(
            new Flight("spaceship-corridor", 47), new Flight("wooden-staircase", 22), new Flight("white-room", 20));

    private ClockResults() {}

    static void onGrids() throws IOException {
        List<Evaluation> evaluations = new ArrayList<>();
        for (String grid : GRIDS) {
            String file =
                    Stage.SHARED.resolve("data/dvfs-grids/" + grid + ".csv").toString();
            String json = Launcher.run("clocks evaluate --slowdown 5% --json", file);
            evaluations.add(Json.parse(json.getBytes(StandardCharsets.UTF_8), Evaluation.class));
        }
        Tables tables = new Tables();
        tables.header("Energy saved (kernels late)", "GTX 980", "GTX 1080 Ti", "P100", "V100");
        for (String policy : POLICIES) {
            tables.row(
                    "`" + policy + "`",
                    evaluations.stream()
                            .flatMap(evaluation -> evaluation.policies().stream())
                            .filter(score -> score.name().equals(policy))
                            .map(score -> Decimal.format(
                                    "%s (%.0f%%)", percent(score.energySaved()), 100 * score.overLimitShare())));
        }
        tables.publish("clock-grids");
    }

    static void managed() throws Exception {
        Tables tables = new Tables();
        tables.header("Scene", "Budget", "Image error", "Mean watts", "Missed frames", "Time over");
        for (Flight flight : FLIGHTS) {
            String name = "clocks-" + flight.scene();
            String options = "--meter simulated --size 480x270 --fps 30 --seconds 60 --budget " + flight.watts() + "W";
            Summary.Run driver = Launcher.runOf(Launcher.bench(name, flight.scene(), options), "adaptive");
            Summary.Run managed = Launcher.runOf(
                    Launcher.bench(name + "-managed", flight.scene(), options + " --manage-clocks"), "adaptive");
            List<Function<Summary.Run, String>> measures = List.of(
                    run -> Decimal.format("%.4f", run.meanError()),
                    run -> Decimal.format("%.1f", run.meanW()),
                    run -> String.valueOf(run.missedFrames()),
                    run -> percent(run.overBudgetShare()));
            List<String> cells = new ArrayList<>(List.of(flight.scene(), flight.watts() + " W"));
            measures.forEach(measure -> cells.add(measure.apply(driver) + ", " + measure.apply(managed)));
            tables.row(cells.toArray(String[]::new));
        }
        tables.publish("managed-clocks");
    }
}
