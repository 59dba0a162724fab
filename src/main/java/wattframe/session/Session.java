package wattframe.session;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import wattframe.asset.LoadedScene;
import wattframe.calibrate.Device;
import wattframe.calibrate.Models;
import wattframe.calibrate.Profile;
import wattframe.clocks.ClockController;
import wattframe.display.DisplayedFrames;
import wattframe.display.FoveatedPower;
import wattframe.display.FoveationPlanner;
import wattframe.display.PanelModel;
import wattframe.display.QualityFloor;
import wattframe.engine.ControlLoop;
import wattframe.engine.FrameListener;
import wattframe.engine.FramePacer;
import wattframe.engine.FrameRecord;
import wattframe.engine.FrameSource;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.PathForecast;
import wattframe.engine.Presenter;
import wattframe.engine.Refiner;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Owner;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.PowerModel;
import wattframe.governor.Prospects;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.render.foveation.Foveation;
import wattframe.render.foveation.Foveator;
import wattframe.render.view.Viewport;
import wattframe.report.Summary;
import wattframe.results.RunConditions;
import wattframe.scene.CameraPath;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;

/**
 * A scenario made ready on a device: idle power, the models, the scene, its foveation, the display and the policies.
 */
public final class Session implements AutoCloseable {
    private final Owner owner = new Owner();
    private final MeteredRenderer renderer;
    private final Options options;
    private final Progress progress;
    private final Foveator foveator;
    private final Models models;
    private final FoveationPlans plans;
    private final MaxPower maxPower;
    private final FrameSource frames;
    private final PowerScale scale;
    private final SceneMemories memories;
    private final Summary.@Nullable Battery battery;
    private PolicyFactory policies;
    private Scenario scenario;

    /**
     * How a session starts.
     *
     * @param profile null for the shipped models
     * @param probes whether a calibrated processor's present speed is worth a second's wait; feedback soon finds it too
     * @param presenter shows the picture as each frame of the run will, so that idle power includes that
     */
    public record Options(
            Size size,
            @Nullable Profile profile,
            boolean probes,
            DisplayOptions display,
            ClockController clocks,
            Presenter presenter) {}

    public Session(RenderDevice device, Scenario scenario, Options options) {
        this.scenario = scenario;
        this.options = options;
        renderer = device.renderer();
        progress = device.progress;
        memories = new SceneMemories(
                device.installation.sceneMemories(), Device.of(renderer), options.profile() != null, progress);
        try {
            double rate = scenario.framesPerSecond();
            viewport().resize(options.size());
            foveator = owner.own(new Foveator(viewport(), options.display().gaze()));
            SteadyStateReading idle = SteadyStateReading.idle(renderer, rate, options.presenter());
            double idleWatts = idle.watts();
            BatteryCharge charge = BatteryCharge.atIdle(renderer.meter());
            models = owner.own(device.openModels(options.profile()));
            if (options.profile() == null || options.probes()) {
                models.scaleToDevice(renderer, rate, idleWatts);
            }
            plans = new FoveationPlans(renderer, foveator, models.work(), options.display());
            maxPower = new MaxPower(space().best());
            load(this::showFirstPicture);
            double restingWatts = renderer.meter().countsFramesAlone() ? 0 : idleWatts;
            PanelModel panel = options.display().panel();
            if (panel == null) {
                frames = renderer;
            } else {
                DisplayedFrames displayed = owner.own(new DisplayedFrames(renderer, panel));
                frames = displayed;
                idleWatts += displayed.idleWatts();
                restingWatts += displayed.idleWatts();
                progress.note("Watts from here on include the " + panel.name() + " display's, which are "
                        + PanelModel.KIND + ".");
            }
            battery = charge.beside(idleWatts);
            policies = new PolicyFactory(
                    models, rate, idleWatts, restingWatts, renderer.backend().heldEffect(), null, this::asDrawn);
            PowerModel model = FoveatedPower.of(models.work(), foveator);
            scale = new PowerScale(renderer, idle, model, forecast(frames, model));
        } catch (RuntimeException | Error failure) {
            owner.close();
            throw failure;
        }
        progress.note(Decimal.format(
                "Idle is %.2f W, and the settings should span %.2f to %.2f W %s.",
                idleWatts(), predictedWatts(space().cheapest()), predictedWatts(space().best()), wattKinds()));
        scale.warn(progress);
    }

    public MeteredRenderer renderer() {
        return renderer;
    }

    public Viewport viewport() {
        return renderer.viewport();
    }

    public SettingSpace space() {
        return renderer.space();
    }

    public Scenario scenario() {
        return scenario;
    }

    public PolicyFactory policies() {
        return policies;
    }

    public SceneMemories memories() {
        return memories;
    }

    public ClockController clocks() {
        return options.clocks();
    }

    public Foveator foveator() {
        return foveator;
    }

    public Progress progress() {
        return progress;
    }

    public double idleWatts() {
        return policies.idleWatts();
    }

    /** Returns what is drawn with no frames, while the last one stays on any display that is counted. */
    public double restingWatts() {
        return policies.restingWatts() + frames.otherLoadWatts();
    }

    public boolean countsDisplay() {
        return options.display().panel() != null;
    }

    /** Returns the words that label its readings. */
    public String wattKinds() {
        return renderer.meter().kind().label() + (countsDisplay() ? " and " + PanelModel.KIND : "");
    }

    public ControlLoop startLoop(Governor governor, FramePacer pacer, FrameInput start, FrameListener listener) {
        return new ControlLoop(frames, listener, pacer, governor, start, progress);
    }

    /** Changes the scene, and then runs what depends on it. If either fails, the old scene is put back first. */
    public void open(LoadedScene loaded, Runnable afterwards) {
        Scenario before = scenario;
        Foveation plan = foveator.plan();
        CameraPath path = loaded.scene().path();
        try {
            scenario = new Scenario(loaded, path, path.seconds(), before.framesPerSecond(), before.seed());
            load(() -> {});
            afterwards.run();
        } catch (RuntimeException | Error failure) {
            scenario = before;
            foveator.apply(plan);
            renderer.load(before.loaded().scene());
            throw failure;
        }
    }

    /** Applies to the loops that are started from now on. */
    public void setFrameRate(double rate) {
        scenario = new Scenario(scenario.loaded(), scenario.path(), scenario.seconds(), rate, scenario.seed());
        policies = policies.atRate(rate);
        clocks().setFrameRate(rate);
    }

    public FoveationPlanner planner(QualityFloor floor, PanelModel panel) {
        return plans.planner(scenario, floor, panel, progress);
    }

    /** With a window, a loaded scene is not foveated until this has been done. Returns null if none was asked for. */
    public @Nullable PlanTask startPlanning(Progress shown) {
        return plans.start(scenario, shown);
    }

    public void finishPlanning(PlanTask task) {
        plans.apply(task, progress);
    }

    /** Predicts the best setting's mean above idle under the present plan of foveation. It draws a few views. */
    public double forecastBestNetWatts() {
        return forecast(frames, FoveatedPower.of(models.work(), foveator)).netWatts(space().best());
    }

    /** Returns what a budget of 100% stands for. */
    public Setting fullScale() {
        return scale.fullScale();
    }

    /** Returns what that draws along the first scene's path, with idle included, from a short reading of the meter. */
    public double measureFullScaleWatts() {
        FrameListener listener = clocks().isManaging() ? clocks() : FrameListener.NONE;
        double netWatts =
                scale.measuredNetWatts(fullScale(), scenario.framesPerSecond(), options.presenter(), listener);
        if (fullScale().isBest()) {
            maxPower.anchor(scale.overModel(fullScale(), netWatts));
        }
        return idleWatts() + netWatts;
    }

    /** Returns what the best setting would draw on the view that a governor saw last, or NaN. */
    public double wattsAtMax(@Nullable Prospects prospects) {
        return maxPower.watts(idleWatts() + frames.otherLoadWatts(), prospects);
    }

    /** Returns what refining the view of a governed frame may draw. */
    public Refiner.Power powerAfter(FrameRecord frame, Goal goal, @Nullable Prospects prospects) {
        return new Refiner.Power(
                goal.budgetWatts(),
                frame.decision().drawnWatts(),
                wattsAtMax(prospects),
                restingWatts(),
                countsDisplay() && !renderer.meter().coversDisplay()
                        ? frame.metered().displayWatts()
                        : 0);
    }

    /** Returns the mean along the first scene's path, with idle included. */
    public double predictedWatts(Setting setting) {
        return idleWatts() + scale.predictedNetWatts(setting);
    }

    /** Draws cheap frames until the clocks and the meter no longer tell of earlier work. */
    public void settle() {
        if (!renderer.meter().readsEachFrame()) {
            SteadyStateReading.on(
                    renderer,
                    scenario.inputAt(0),
                    space().cheapest(),
                    scenario.framesPerSecond(),
                    0,
                    options.presenter());
        }
    }

    /** Takes over a lower idle that a governor has found, for those that follow it. Returns how far idle fell. */
    public double followIdle(Governor governor) {
        double fallWatts = idleWatts() - governor.idleWatts();
        if (fallWatts <= 0) {
            return 0;
        }
        progress.note(Decimal.format(
                "warning: the meter has read less than idle, which is now taken to be %.2f W and not %.2f W %s.",
                governor.idleWatts(), idleWatts(), wattKinds()));
        policies = policies.withIdle(governor.idleWatts());
        return fallWatts;
    }

    /** Turns a budget into watts, and says so. What the full scale draws in all is asked for only if it is needed. */
    public Goal resolve(Budget budget, GoalOptions limits, DoubleSupplier fullScaleWatts) {
        double watts = budget.watts(idleWatts(), () -> Math.max(0, fullScaleWatts.getAsDouble() - idleWatts()));
        if (!(watts > 0)) {
            throw new UnavailableException(
                    "the " + renderer.meter().name() + " meter gave no reading to take a share of");
        }
        Goal goal = limits.within(space(), watts);
        progress.note(
                budget.describe(goal, wattKinds(), this::predictedWatts) + budget.describeScale(watts, idleWatts()));
        return goal;
    }

    /** Returns what results must say of runs of one of its scenarios, which need not be the newest. */
    public RunConditions conditions(Scenario flown, Size size) {
        PanelModel panel = options.display().panel();
        return new RunConditions(
                flown.loaded().scene().name(),
                size,
                flown.framesPerSecond(),
                flown.seconds(),
                flown.pathChecksum(),
                flown.seed(),
                renderer.gl().renderer(),
                renderer.gl().version(),
                renderer.backend().name(),
                renderer.meter().name(),
                renderer.meter().kind(),
                panel == null ? null : new Summary.Display(panel.name(), PanelModel.KIND),
                foveator.plan().isNone() ? null : foveator.plan().toString(),
                clocks().isManaging(),
                idleWatts(),
                policies.restingWatts(),
                battery,
                false,
                flown.loaded().warnings());
    }

    /** The user sees the scene while the rest is measured. */
    private void showFirstPicture() {
        if (hasWindow()) {
            viewport().renderAndWait(scenario.inputAt(0), space().parse("mid").asBlend());
            options.presenter().draw(viewport());
            options.presenter().swap();
        }
    }

    private void load(Runnable loaded) {
        renderer.load(scenario.loaded().scene(), loaded);
        foveator.apply(Foveation.none(space()));
        PlanTask task = hasWindow() ? null : startPlanning(progress);
        if (task != null) {
            plans.apply(task, progress);
        }
    }

    private boolean hasWindow() {
        return !options.presenter().equals(Presenter.NONE);
    }

    private PowerModel asDrawn(PowerModel whole) {
        return clocks().manage(maxPower.follow(FoveatedPower.of(whole, foveator), whole.equals(models.work())));
    }

    private PathForecast forecast(FrameSource source, PowerModel model) {
        return new PathForecast(
                source,
                space(),
                model,
                PathForecast.views(scenario.path(), scenario.seconds()),
                scenario.framesPerSecond());
    }

    @Override
    public void close() {
        owner.close();
    }
}
