package wattframe.bench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wattframe.display.FoveationPlanner;
import wattframe.display.PanelModel;
import wattframe.display.PerceptualMetrics;
import wattframe.display.PerceptualScore;
import wattframe.display.QualityFloor;
import wattframe.display.Strategy;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.SteadyStateReading;
import wattframe.governor.PowerModel;
import wattframe.image.Image;
import wattframe.render.Effects;
import wattframe.render.Foveation;
import wattframe.render.Renderer;
import wattframe.scene.Camera;
import wattframe.task.Progress;

/** The PowerGS comparison on one scene: plans each strategy, then meters it and judges its pictures. */
public final class StrategyComparison {
    private static final double DWELL_SECONDS = 1;

    private final MeteredRenderer rig;
    private final Renderer renderer;
    private final Scenario scenario;
    private final Progress progress;

    /**
     * What one strategy came to.
     *
     * @param renderingWatts all that the meter read
     * @param ringlessWatts what it read with the fovea's levels everywhere, which tells what the rings themselves save
     * @param planned how the views that it was planned on look
     * @param unseen how the views between those look
     * @param picture of the first view
     */
    public record Outcome(
            Strategy strategy,
            Foveation plan,
            double renderingWatts,
            double ringlessWatts,
            PerceptualScore planned,
            PerceptualScore unseen,
            Image picture) {
        public double displayWatts() {
            return planned.displayWatts();
        }

        public double totalWatts() {
            return renderingWatts + displayWatts();
        }
    }

    /** The outcomes, and the samples and solution that the joint plan came from. */
    public record Result(Map<Strategy, Outcome> outcomes, List<FoveationPlanner.Point> curve, double optimum) {
        public Outcome of(Strategy strategy) {
            return Objects.requireNonNull(outcomes.get(strategy));
        }
    }

    /** The course's scene must be loaded in the rig, which must count no display. */
    public StrategyComparison(MeteredRenderer rig, Scenario scenario, Progress progress) {
        this.rig = rig;
        this.scenario = scenario;
        this.progress = progress;
        renderer = rig.renderer();
    }

    public Result run(QualityFloor floor, PanelModel panel, Supplier<PowerModel> model) {
        Map<Strategy, Foveation> plans = new EnumMap<>(Strategy.class);
        FoveationPlanner planner = Plans.planner(rig, scenario, floor, panel, model, progress);
        try (planner) {
            Stream.of(Strategy.values()).forEach(strategy -> plans.put(strategy, planner.plan(strategy)));
        }
        return new Result(outcomes(plans, panel), planner.curve(), planner.optimum());
    }

    private Map<Strategy, Outcome> outcomes(Map<Strategy, Foveation> plans, PanelModel panel) {
        List<Camera> planned =
                FoveationPlanner.Aim.views(scenario.path(), scenario.seconds(), FoveationPlanner.Aim.MIDDLE);
        List<Camera> unseen = FoveationPlanner.Aim.views(scenario.path(), scenario.seconds(), 0);
        PerceptualMetrics metrics = new PerceptualMetrics(renderer.gaze(), renderer.size(), panel);
        Map<Foveation, Double> watts = meter(
                plans.values().stream()
                        .flatMap(plan -> Stream.of(plan, plan.withoutRings()))
                        .distinct()
                        .toList(),
                planned);
        List<Image> bestPlanned = pictures(Foveation.NONE, planned);
        List<Image> bestUnseen = pictures(Foveation.NONE, unseen);
        Map<Strategy, Outcome> outcomes = new EnumMap<>(Strategy.class);
        plans.forEach((strategy, plan) -> {
            List<Image> drawn = pictures(plan, planned);
            outcomes.put(
                    strategy,
                    new Outcome(
                            strategy,
                            plan,
                            Objects.requireNonNull(watts.get(plan)),
                            Objects.requireNonNull(watts.get(plan.withoutRings())),
                            metrics.score(bestPlanned, drawn),
                            metrics.score(bestUnseen, pictures(plan, unseen)),
                            drawn.get(0)));
        });
        renderer.foveate(Foveation.NONE);
        return outcomes;
    }

    // The plans take turns at each view, so that a drift in the machine's speed falls on all of them.
    private Map<Foveation, Double> meter(List<Foveation> plans, List<Camera> views) {
        Map<Foveation, Double> watts = new HashMap<>();
        try (Progress.Bar bar = progress.start("Metering", (long) plans.size() * views.size())) {
            for (Camera view : views) {
                for (Foveation plan : plans) {
                    renderer.foveate(plan);
                    SteadyStateReading dwell = SteadyStateReading.on(
                            rig, view, Effects.SPACE.best(), scenario.framesPerSecond(), DWELL_SECONDS, () -> {});
                    watts.merge(plan, dwell.watts() / views.size(), Double::sum);
                    bar.step();
                }
            }
        }
        return watts;
    }

    private List<Image> pictures(Foveation plan, List<Camera> views) {
        renderer.foveate(plan);
        List<Image> pictures = new ArrayList<>();
        for (Camera view : views) {
            renderer.renderAndWait(view, Effects.SPACE.best().asBlend());
            pictures.add(renderer.output().readImage());
        }
        return pictures;
    }
}
