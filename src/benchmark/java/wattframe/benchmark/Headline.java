package wattframe.benchmark;

import static wattframe.benchmark.Tables.percent;

import java.io.IOException;
import java.util.List;
import java.util.function.ToDoubleFunction;
import wattframe.engine.Statistics;
import wattframe.io.Decimal;

/** The README's table: each policy on the test scenes, at the share of the power that PowerNet reports. */
final class Headline {
    private static final int PERCENT = 46;

    private final List<SceneTrial> trials;
    private final Tables tables = new Tables();

    private Headline(List<SceneTrial> trials) {
        this.trials = trials;
    }

    static void publish(List<SceneTrial> trials) throws IOException {
        new Headline(trials).publish();
    }

    private void publish() throws IOException {
        tables.header("", "Power saved", "Image error", "Time over budget", "Frames a second");
        addRow("adaptive", "**Wattframe**");
        addRow("frame-cap", "A frame cap, at `max`");
        addRow("pareto", "The best rival, `pareto`, which measures each scene beforehand");
        addRow("powernet", "PowerNet's policy, in this renderer");
        tables.row("PowerNet as published, with its own renderer, scenes and GPUs", "54%", "21%", "", "");
        tables.publish("headline");
    }

    private void addRow(String policy, String title) {
        tables.row(
                title,
                percent(1 - mean(policy, Outcome::relativePower)),
                percent(mean(policy, Outcome::relativeError)),
                percent(mean(policy, Outcome::overBudget)),
                Decimal.format("%.0f", mean(policy, Outcome::framesPerSecond)));
    }

    private double mean(String policy, ToDoubleFunction<Outcome> measure) {
        return Statistics.mean(
                trials.stream().map(trial -> trial.outcome(policy, PERCENT)).mapToDouble(measure));
    }
}
