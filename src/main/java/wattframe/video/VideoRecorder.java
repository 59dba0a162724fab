package wattframe.video;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wattframe.calibrate.Profile;
import wattframe.clocks.ClockController;
import wattframe.engine.Presenter;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.image.Image;
import wattframe.io.Decimal;
import wattframe.meter.PowerMeter;
import wattframe.session.DeviceOptions;
import wattframe.session.DisplayOptions;
import wattframe.session.GoalOptions;
import wattframe.session.Installation;
import wattframe.session.ModeOptions;
import wattframe.session.NamedPolicy;
import wattframe.session.PolicyFactory;
import wattframe.session.PolicyName;
import wattframe.session.RenderDevice;
import wattframe.session.Scenario;
import wattframe.session.Session;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;

/** Meters a governed flight and those that it is set against, and only then draws it for the video. */
public final class VideoRecorder {
    private final Session session;
    private final Options options;
    private final BooleanSupplier stopRequested;
    private final Map<Setting, MeteredFlight> fixedFlights = new HashMap<>();

    /**
     * What to record.
     *
     * @param goals whose budgets each hold for an equal part of the flight, in turn
     * @param split the name of the setting to show on the right, or null
     */
    public record Options(
            DeviceOptions device,
            ModeOptions mode,
            DisplayOptions display,
            PolicyName policy,
            GoalOptions goals,
            @Nullable String split,
            VideoFile out) {}

    private VideoRecorder(Session session, Options options, BooleanSupplier stopRequested) {
        this.session = session;
        this.options = options;
        this.stopRequested = stopRequested;
    }

    /**
     * Returns a sentence on what was recorded.
     *
     * @param scenarioAt gives the scenario for the frame rate that is chosen
     * @param stopWatcher if what it gives is ever true, this throws {@link CancellationException}
     */
    public static String record(
            Installation installation,
            Options options,
            DoubleFunction<Scenario> scenarioAt,
            Supplier<BooleanSupplier> stopWatcher,
            Progress progress) {
        try (RenderDevice device = RenderDevice.offscreen(installation, options.device(), progress)) {
            ModeOptions.Mode mode = options.mode()
                    .orElse(options.out().usualMode(device.renderer().gl().isSoftware()));
            options.goals().requireSuiting(mode.framesPerSecond());
            Scenario scenario = scenarioAt.apply(mode.framesPerSecond());
            options.out().warn(mode.size(), scenario.seconds() * mode.framesPerSecond(), progress);
            Profile profile = device.findProfileOrAdvise(scenario.loaded().scene());
            try (Session session = new Session(
                    device,
                    scenario,
                    new Session.Options(
                            mode.size(), profile, true, options.display(), ClockController.NONE, Presenter.NONE))) {
                return new VideoRecorder(session, options, stopWatcher.get()).run();
            }
        }
    }

    private String run() {
        DoubleFunction<Goal> goalAt = schedule();
        String split = options.split();
        Setting other = split == null ? null : session.space().parse(split);
        FlightPainter.Flights flights = new FlightPainter.Flights(
                governed(goalAt),
                holding(session.space().best()),
                other == null ? null : new FlightPainter.Split(other, holding(other)));
        write(flights, goalAt);
        double watts = flights.governed().meanWatts();
        double bestWatts = flights.best().meanWatts();
        String recorded = Decimal.format(
                "Recorded %d frame%s of %s in %s",
                flights.governed().ticks(),
                flights.governed().ticks() == 1 ? "" : "s",
                session.viewport().size(),
                options.out().path);
        return Double.isNaN(watts + bestWatts)
                ? recorded + ", with no reading of the meter."
                : Decimal.format(
                        "%s, at a mean of %.2f W %s, where max drew %.2f W.",
                        recorded, watts, session.wattKinds(), bestWatts);
    }

    private DoubleFunction<Goal> schedule() {
        GoalOptions limits = options.goals();
        List<Goal> goals = limits.budgets().stream()
                .map(budget -> session.resolve(
                        budget, limits, () -> holding(session.fullScale()).meanWatts()))
                .toList();
        if (goals.isEmpty()) {
            Goal goal = limits.withoutBudget(session.space());
            return time -> goal;
        }
        double seconds = session.scenario().seconds();
        return time -> goals.get((int) Math.min(goals.size() - 1, goals.size() * time / seconds));
    }

    private MeteredFlight governed(DoubleFunction<Goal> goalAt) {
        PowerMeter meter = session.renderer().meter();
        // Such a meter reads a frame's energy however long it takes, and the video plays on time in any case.
        PolicyFactory policies = meter.readsEachFrame() && !meter.needsRealTime()
                ? session.policies().withoutDeadline()
                : session.policies();
        NamedPolicy policy = policies.named(options.policy());
        Setting fixed = policy.fixed();
        return fixed == null ? new MeteredFlight(session, policy, goalAt, this::stopIfAsked) : holding(fixed);
    }

    private MeteredFlight holding(Setting setting) {
        Goal free = Goal.budget(session.space(), Double.POSITIVE_INFINITY);
        return fixedFlights.computeIfAbsent(
                setting,
                unflown -> new MeteredFlight(
                        session,
                        session.policies().holding(setting.toString(), setting),
                        time -> free,
                        this::stopIfAsked));
    }

    private void write(FlightPainter.Flights flights, DoubleFunction<Goal> goalAt) {
        int count = flights.governed().ticks();
        try (FlightPainter painter = new FlightPainter(session, flights, goalAt);
                Progress.Bar bar = session.progress().start("Drawing", count)) {
            options.out()
                    .write(new Footage(
                            session.viewport().size(), session.scenario().framesPerSecond(), count, tick -> {
                                Image frame = painter.paint(tick);
                                bar.step();
                                stopIfAsked();
                                return frame;
                            }));
        } catch (UnavailableException failure) {
            // A terminal sends Ctrl-C to an encoder too, which is then no failure of its own.
            stopIfAsked();
            throw failure;
        }
    }

    private void stopIfAsked() {
        if (stopRequested.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
