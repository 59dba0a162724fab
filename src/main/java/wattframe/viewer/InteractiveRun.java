package wattframe.viewer;

import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import wattframe.asset.LoadedScene;
import wattframe.engine.ControlLoop;
import wattframe.engine.FramePacer;
import wattframe.engine.FrameRecord;
import wattframe.engine.Refiner;
import wattframe.engine.SlidingMean;
import wattframe.frame.ErrorSample;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.Prospects;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;
import wattframe.session.Budget;
import wattframe.session.LiveLog;
import wattframe.session.NamedPolicy;
import wattframe.session.PlanTask;
import wattframe.session.PolicyName;
import wattframe.session.Session;
import wattframe.task.AwakeClock;
import wattframe.viewer.hud.Telemetry;

/** Governed frames in real time, under controls that can change at any moment. It knows of no window. */
final class InteractiveRun implements AutoCloseable {
    final Session session;
    final Controls controls;
    final Telemetry telemetry;

    private final @Nullable LiveLog log;
    private final SlidingMean lastSecondsWatts = new SlidingMean(1);

    private Running running;
    private @Nullable FrameRecord last;
    private @Nullable Prospects prospects;
    private @Nullable ErrorSample plottedSample;
    private boolean predictsWhatWasShown;
    private @Nullable Stopwatch rest;
    private long lastNanos;

    /** This is the budget that was counted from idle, or NaN. Once the user sets another, the two differ. */
    private double budgetFromIdleWatts;

    /** This holds until the first plan of foveation, which lowers what a share is taken of. */
    private boolean budgetIsShare;

    private boolean endedPeriod;

    /** What is made anew for another policy, scene, frame rate or foveation. */
    private record Running(
            Scene scene, PolicyName policy, NamedPolicy named, Governor governor, FramePacer pacer, ControlLoop loop) {}

    /**
     * What a run starts from, with or without a window.
     *
     * @param form how the goal's budget was given
     * @param log null keeps no results
     */
    record Start(
            Session session,
            PolicyName policy,
            Goal goal,
            Budget.Form form,
            @Nullable LiveLog log) {}

    InteractiveRun(Start from, FrameInput first, double periodSeconds) {
        session = from.session();
        log = from.log();
        budgetFromIdleWatts = from.form() != Budget.Form.TOTAL ? from.goal().budgetWatts() : Double.NaN;
        budgetIsShare = from.form() == Budget.Form.SHARE;
        controls = new Controls(from.policy(), from.goal(), session.scenario().framesPerSecond());
        telemetry = new Telemetry(session.wattKinds(), periodSeconds);
        running = start(first);
    }

    @Nullable
    FrameRecord last() {
        return last;
    }

    /** Returns null only if the governor failed before its first decision. */
    @Nullable
    Prospects prospects() {
        return prospects;
    }

    /** Returns what the best setting would draw on the last view, or NaN. */
    double wattsAtMax() {
        return session.wattsAtMax(prospects);
    }

    boolean isEasing() {
        return last == null || running.loop().isEasing(last);
    }

    /** Returns whether the last frame renewed the telemetry's means. */
    boolean endedPeriod() {
        return endedPeriod;
    }

    void sleepUntilDue() {
        running.pacer().sleepUntilDue();
    }

    /** Takes time spent on other work out of what the governor and the log are told. A rest is left out whole. */
    void leaveOut(double seconds) {
        running.pacer().leaveOut(isResting() ? 0 : seconds);
        running.loop().noteInterruption();
    }

    /** Gives other work the time until the next frame, and at least half a tick, which that frame then waits for. */
    void betweenFrames(DoubleConsumer workForSeconds) {
        double spare = Math.max(0, running.pacer().secondsUntilDue());
        Stopwatch watch = new Stopwatch();
        workForSeconds.accept(Math.max(spare, running.pacer().intervalSeconds() / 2));
        leaveOut(Math.max(0, watch.seconds() - spare));
    }

    boolean isResting() {
        return rest != null;
    }

    /** Says that no frames will be drawn for a while. A rest that is under way goes on. */
    void beginRest() {
        if (rest == null) {
            rest = new Stopwatch();
            running.loop().noteInterruption();
        }
    }

    /** The meter is not read at rest, so that a card can sleep. What it read at idle stands in. */
    void showRestingWatts() {
        telemetry.rest(session.restingWatts(), wattsAtMax());
    }

    /** Leaves a rest out, of the frame rate that is shown too. */
    void endRest() {
        double seconds = Objects.requireNonNull(rest).seconds();
        rest = null;
        leaveOut(seconds);
        lastNanos = 0;
    }

    /** Changes the scene. If the GPU cannot take it, the old one is put back before this throws. */
    void open(LoadedScene loaded, FrameInput first) {
        stop();
        try {
            session.open(loaded, () -> running = start(first));
        } catch (RuntimeException | Error failure) {
            running = start(lastInput());
            throw failure;
        }
    }

    /** Puts a finished plan into force. */
    void foveate(PlanTask plan) {
        stop();
        boolean followsPlan = budgetIsShare && controls.goal().budgetWatts() == budgetFromIdleWatts;
        double wholeWatts = followsPlan ? session.forecastBestNetWatts() : Double.NaN;
        session.finishPlanning(plan);
        double leftShare = followsPlan ? session.forecastBestNetWatts() / wholeWatts : Double.NaN;
        if (leftShare > 0) {
            budgetFromIdleWatts = session.idleWatts() + leftShare * (budgetFromIdleWatts - session.idleWatts());
            controls.moveBudget(budgetFromIdleWatts);
            session.progress()
                    .note(Decimal.format(
                            "The budget is now %.2f W %s, as a share of the foveated picture.",
                            budgetFromIdleWatts, session.wattKinds()));
        }
        budgetIsShare = false;
        running = start(lastInput());
    }

    private FrameInput lastInput() {
        return last == null ? FrameInput.of(session.scenario().loaded().scene().camera()) : last.input();
    }

    /** It needs a frame to have been drawn. */
    Refiner startRefining(FrameInput input) {
        return new Refiner(
                session.renderer(),
                input,
                session.scenario().framesPerSecond(),
                session.powerAfter(Objects.requireNonNull(last), controls.goal(), prospects),
                lastSecondsWatts);
    }

    /** Returns whether the tick renewed the telemetry's means. */
    boolean refine(Refiner refiner, Refiner.Presentation presentation) {
        return telemetry.add(refiner.tick(presentation), wattsAtMax(), controls.goal());
    }

    /** @param logged whether the frame goes into the results, if any are kept */
    FrameRecord draw(FrameInput input, boolean logged, Runnable present) {
        boolean changesRate = controls.framesPerSecond() != session.scenario().framesPerSecond();
        if (changesRate || controls.policy() != running.policy()) {
            stop();
            if (changesRate) {
                session.setFrameRate(controls.framesPerSecond());
            }
            running = start(input);
        }
        Goal goal = controls.goal();
        running.governor().setGoal(goal);
        double now = running.pacer().awaitTick();
        long nanos = AwakeClock.SYSTEM.nanos();
        FrameRecord frame = running.loop().frame(now, input, present);
        // A frame stands for the ticks that it is to show for, and for any by which it came late.
        long endNanos = nanos + Math.round(1e9 * frame.ticks() * running.pacer().intervalSeconds());
        double frameSeconds = (endNanos - (lastNanos == 0 ? nanos : lastNanos)) * 1e-9;
        lastNanos = endNanos;
        last = frame;
        account(frame, frameSeconds, goal);
        if (log != null && logged) {
            log.add(running.named(), goal, frame, prospects);
        }
        followIdle();
        return frame;
    }

    private void followIdle() {
        double fallWatts = session.followIdle(running.governor());
        if (fallWatts > 0 && controls.goal().budgetWatts() == budgetFromIdleWatts) {
            budgetFromIdleWatts -= fallWatts;
            controls.moveBudget(budgetFromIdleWatts);
        }
    }

    private void account(FrameRecord frame, double frameSeconds, Goal goal) {
        ControlLoop loop = running.loop();
        prospects = loop.prospects();
        double watts = loop.metersFramesAlone() ? frame.metered().watts() : Double.NaN;
        lastSecondsWatts.add(frameSeconds, frame.metered().watts());
        endedPeriod = telemetry.add(frame, frameSeconds, watts, wattsAtMax(), goal);
        if (predictsWhatWasShown) {
            telemetry.addPrediction(frame.decision());
        }
        predictsWhatWasShown = true;
        ErrorSample sample = loop.newestErrorSample();
        if (sample != null
                && !sample.equals(plottedSample)
                && sample.setting().equals(frame.blend().nearest())) {
            telemetry.measuredError.add(telemetry.seconds(), sample.error());
        }
        plottedSample = sample;
    }

    private Running start(FrameInput input) {
        Scene scene = session.scenario().loaded().scene();
        NamedPolicy named = controls.policy() == PolicyName.ADAPTIVE
                ? session.policies().adaptive(session.memories().recall(scene))
                : session.policies().named(controls.policy());
        Governor governor = named.governor().apply(controls.goal());
        FramePacer pacer = new FramePacer(session.scenario().framesPerSecond(), true);
        ControlLoop loop = session.startLoop(governor, pacer, input, session.clocks());
        loop.noteInterruption();

        prospects = loop.prospects();
        // A loop's first decision is about the probe that it drew, which nobody saw.
        predictsWhatWasShown = false;
        lastNanos = 0;
        return new Running(scene, controls.policy(), named, governor, pacer, loop);
    }

    private void stop() {
        running.loop().close();
        session.memories().keep(running.scene(), running.governor().policy().memory());
    }

    @Override
    public void close() {
        stop();
    }
}
