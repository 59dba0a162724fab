package wattframe.bench;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import wattframe.clocks.ClockController;
import wattframe.display.FoveationPlanner;
import wattframe.display.PanelModel;
import wattframe.display.PerceptualMetrics;
import wattframe.display.PerceptualScore;
import wattframe.display.QualityFloor;
import wattframe.display.Strategy;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.meter.PowerMeter;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.foveation.Gaze;
import wattframe.session.DisplayOptions;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** The PowerGS comparison on one scene: plans each strategy, then meters it and judges its pictures. */
public final class StrategyComparison {
    private static final double DWELL_SECONDS = 1;

    private final MeteredRenderer renderer;
    private final Session session;
    private final Foveator foveator;
    private final Scenario scenario;
    private final Progress progress;

    /**
     * The result of one strategy.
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
        /** A scene of splats that lacks none is called dense, as in the paper. */
        public String labelOf(Strategy strategy) {
            return strategy == Strategy.UNIFORM && outcomes.containsKey(Strategy.PRUNED) ? "dense" : strategy.label();
        }

        public Outcome of(Strategy strategy) {
            return Objects.requireNonNull(outcomes.get(strategy));
        }
    }

    private StrategyComparison(Session session) {
        this.session = session;
        renderer = session.renderer();
        foveator = session.foveator();
        scenario = session.scenario();
        progress = session.progress();
    }

    public static Result run(
            RenderDevice device, Scenario scenario, Size size, Gaze gaze, QualityFloor floor, PanelModel panel) {
        PowerMeter meter = device.renderer().meter();
        if (meter.coversDisplay()) {
            throw new BadInputException(
                    "the " + meter.name() + " meter cannot tell rendering from the display; name another");
        }
        // The panel's watts come from the pictures here, so the session counts no display.
        DisplayOptions display = new DisplayOptions(null, null, gaze, floor);
        try (Session session = new Session(
                device,
                scenario,
                new Session.Options(size, device.findProfile(), true, display, ClockController.NONE, Presenter.NONE))) {
            return new StrategyComparison(session).run(floor, panel);
        }
    }

    private Result run(QualityFloor floor, PanelModel panel) {
        Map<Strategy, Foveation> plans = new EnumMap<>(Strategy.class);
        FoveationPlanner planner = session.planner(floor, panel);
        try (planner) {
            Stream.of(Strategy.values())
                    .filter(strategy -> strategy != Strategy.PRUNED
                            || renderer.backend().pruningEffect().isPresent())
                    .forEach(strategy -> plans.put(strategy, planner.plan(strategy)));
        }
        return new Result(outcomes(plans, panel), planner.curve(), planner.optimum());
    }

    private Map<Strategy, Outcome> outcomes(Map<Strategy, Foveation> plans, PanelModel panel) {
        List<FrameInput> planned =
                FoveationPlanner.Aim.views(scenario.path(), scenario.seconds(), FoveationPlanner.Aim.MIDDLE);
        List<FrameInput> unseen = FoveationPlanner.Aim.views(scenario.path(), scenario.seconds(), 0);
        PerceptualMetrics metrics =
                new PerceptualMetrics(foveator.gaze(), session.viewport().size(), panel);
        Map<Foveation, Double> watts = meter(
                plans.values().stream()
                        .flatMap(plan -> Stream.of(plan, plan.withoutRings()))
                        .distinct()
                        .toList(),
                planned);
        List<Image> bestPlanned = foveator.pictures(Foveation.none(session.space()), planned);
        List<Image> bestUnseen = foveator.pictures(Foveation.none(session.space()), unseen);
        Map<Strategy, Outcome> outcomes = new EnumMap<>(Strategy.class);
        plans.forEach((strategy, plan) -> {
            List<Image> drawn = foveator.pictures(plan, planned);
            outcomes.put(
                    strategy,
                    new Outcome(
                            strategy,
                            plan,
                            Objects.requireNonNull(watts.get(plan)),
                            Objects.requireNonNull(watts.get(plan.withoutRings())),
                            metrics.score(bestPlanned, drawn),
                            metrics.score(bestUnseen, foveator.pictures(plan, unseen)),
                            drawn.get(0)));
        });
        return outcomes;
    }

    // The plans take turns at each view, so that a drift in the machine's speed falls on all of them.
    private Map<Foveation, Double> meter(List<Foveation> plans, List<FrameInput> views) {
        Map<Foveation, Double> watts = new HashMap<>();
        try (Progress.Bar bar = progress.start("Metering", (long) plans.size() * views.size())) {
            for (FrameInput view : views) {
                for (Foveation plan : plans) {
                    foveator.apply(plan);
                    SteadyStateReading reading = SteadyStateReading.on(
                            renderer,
                            view,
                            session.space().best(),
                            scenario.framesPerSecond(),
                            DWELL_SECONDS,
                            Presenter.NONE);
                    watts.merge(plan, reading.watts() / views.size(), Double::sum);
                    bar.step();
                }
            }
        }
        return watts;
    }
}
