package wattframe.viewer;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wattframe.asset.LoadedScene;
import wattframe.bench.LiveLog;
import wattframe.bench.NamedPolicy;
import wattframe.bench.PolicyFactory;
import wattframe.bench.PolicyName;
import wattframe.bench.Scenario;
import wattframe.clocks.ClockedMeter;
import wattframe.engine.ControlLoop;
import wattframe.engine.FramePacer;
import wattframe.engine.FrameRecord;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.ErrorSample;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.governor.Prospects;
import wattframe.render.Effects;
import wattframe.render.Foveation;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;

/** Governed frames in real time, under controls that can change at any moment. It knows of no window. */
final class InteractiveRun implements AutoCloseable {
    private static final double PROSPECT_SECONDS = 0.25;

    final MeteredRenderer rig;
    final ClockedMeter clocks;
    final Controls controls;
    final Telemetry telemetry;
    private final PolicyFactory contenders;
    private final Consumer<Scenario> foveator;
    private final @Nullable LiveLog log;
    private final Progress progress;
    private Scenario scenario;
    private Running running;
    private @Nullable FrameRecord last;
    private @Nullable Prospects prospects;
    private @Nullable ErrorSample plottedSample;
    private double prospectsDue;
    private long lastNanos;
    private boolean endedPeriod;

    /** What is made anew for another policy or scene. */
    private record Running(
            PolicyName policy, NamedPolicy contender, Governor governor, FramePacer pacer, ControlLoop engine) {}

    InteractiveRun(Viewing viewing, Camera start, double periodSeconds) {
        rig = viewing.rig();
        clocks = viewing.clocks();
        contenders = viewing.contenders();
        foveator = viewing.foveator();
        scenario = viewing.scenario();
        log = viewing.log();
        progress = viewing.progress();
        controls = new Controls(viewing.policy(), viewing.goal());
        telemetry = new Telemetry(rig.wattKinds(), periodSeconds);
        running = start(start);
    }

    Scenario scenario() {
        return scenario;
    }

    double idleWatts() {
        return contenders.idleWatts();
    }

    @Nullable
    FrameRecord last() {
        return last;
    }

    /** Null only if the governor failed before its first decision. */
    @Nullable
    Prospects prospects() {
        return prospects;
    }

    boolean isEasing() {
        return last == null || running.engine().isEasing(last);
    }

    /** Whether the last frame renewed the telemetry's means. */
    boolean endedPeriod() {
        return endedPeriod;
    }

    void sleepUntilDue() {
        running.pacer().sleepUntilDue();
    }

    /** Takes time that was spent resting, or on other work, out of what the governor and the log will hear. */
    void leaveOut(double seconds) {
        running.pacer().leaveOut(seconds);
        running.engine().noteInterruption();
        // Locked clocks leave no room for other work, and after it the frames may be of another size.
        clocks.begin(scenario.framesPerSecond());
    }

    /** The same, and the frame rate does not fall by it either. */
    void rested(double seconds) {
        leaveOut(seconds);
        lastNanos = 0;
    }

    /** Changes the scene. If the GPU cannot take it, the old one is put back before this throws. */
    void open(LoadedScene loaded, Camera start) {
        clocks.pause();
        running.engine().close();
        Foveation plan = rig.renderer().foveation();
        try {
            rig.load(loaded.scene());
            CameraPath path = loaded.scene().path();
            Scenario opened = new Scenario(loaded, path, path.seconds(), scenario.framesPerSecond(), scenario.seed());
            foveator.accept(opened);
            scenario = opened;
            running = start(start);
        } catch (UnavailableException | BadInputException e) {
            rig.renderer().foveate(plan);
            rig.load(scenario.loaded().scene());
            running = start(last == null ? scenario.loaded().scene().camera() : last.camera());
            throw e;
        }
    }

    FrameRecord draw(Camera camera, Runnable present) {
        if (controls.policy() != running.policy()) {
            running.engine().close();
            running = start(camera);
        }
        Goal goal = controls.goal();
        running.governor().setGoal(goal);
        double now = running.pacer().awaitTick();
        long nanos = System.nanoTime();
        double frameSeconds = lastNanos == 0 ? running.pacer().intervalSeconds() : (nanos - lastNanos) * 1e-9;
        lastNanos = nanos;
        FrameRecord frame = running.engine().frame(now, camera, present);
        last = frame;
        account(frame, frameSeconds, goal);
        return frame;
    }

    private void account(FrameRecord frame, double frameSeconds, Goal goal) {
        ControlLoop engine = running.engine();
        // An engine's first decision speaks of the probe that it drew, which nobody saw.
        boolean predictsWhatWasShown = prospectsDue > 0;
        if (frame.time() >= prospectsDue) {
            prospectsDue = frame.time() + PROSPECT_SECONDS;
            prospects = engine.prospects();
        }
        double watts = engine.metersFramesAlone() ? frame.metered().watts() : Double.NaN;
        double wattsAtMax = prospects == null ? Double.NaN : prospects.watts(Effects.SPACE.best());
        endedPeriod = telemetry.add(frame, frameSeconds, watts, wattsAtMax, goal);
        if (predictsWhatWasShown) {
            telemetry.addPrediction(frame.decision());
        }
        ErrorSample sample = engine.newestErrorSample();
        if (sample != null
                && !sample.equals(plottedSample)
                && sample.setting().equals(frame.blend().nearest())) {
            telemetry.measuredError.add(telemetry.seconds(), sample.error());
        }
        plottedSample = sample;
        if (log != null) {
            log.add(scenario, running.contender(), goal, frame, prospects);
        }
    }

    private Running start(Camera camera) {
        NamedPolicy contender = contenders.named(controls.policy());
        Governor governor = contender.governor().apply(controls.goal());
        FramePacer pacer = new FramePacer(scenario.framesPerSecond(), true);
        ControlLoop engine = new ControlLoop(rig, pacer, governor, camera, progress);
        engine.noteInterruption();
        clocks.begin(scenario.framesPerSecond());
        prospects = engine.prospects();
        prospectsDue = 0;
        lastNanos = 0;
        return new Running(controls.policy(), contender, governor, pacer, engine);
    }

    @Override
    public void close() {
        clocks.pause();
        running.engine().close();
    }
}
