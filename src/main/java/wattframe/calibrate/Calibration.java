package wattframe.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.learn.PowerNet;
import wattframe.learn.PowerSample;
import wattframe.learn.WorkNet;
import wattframe.learn.network.OnnxSession;
import wattframe.meter.PowerMeter;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.task.Progress;

/** Fits the power models to this device: many frames timed at full speed, then a few settled readings of the meter. */
public final class Calibration {
    private static final Size IDLE_SIZE = new Size(1280, 720);
    private static final double IDLE_RATE = 30;
    private static final int SLOW_SETTINGS_PER_VIEW = 5;
    private static final int SETTINGS_PER_VIEW = 12;
    /** Fewer leave too many of the counters' prices undetermined. */
    private static final int MIN_SCENES = 5;

    private static final int MIN_BANDS = 3;
    /** A real sensor gets the larger part of the time. */
    private static final double TIMING_SHARE_WITH_SENSOR = 0.35;

    private static final double TIMING_SHARE_IN_SIMULATION = 0.7;
    private static final double MOST_BELOW_IDLE = 0.1;

    private static final int STEPS = 100;

    private final MeteredRenderer renderer;
    private final long seed;
    private final Effort effort;
    private final Progress progress;

    /** Measuring stops at the time or at the counts, whichever comes first. Fitting then takes a few seconds. */
    public record Effort(double seconds, int scenes, int bands, int batches) {
        public static final Effort USUAL = new Effort(95, 120, 18, 12_000);
        public static final Effort THOROUGH = new Effort(400, 500, 60, 40_000);
    }

    private record Measured(Samples samples, double resolvedWatts) {}

    public Calibration(MeteredRenderer renderer, long seed, Effort effort, Progress progress) {
        this.renderer = renderer;
        this.seed = seed;
        this.effort = effort;
        this.progress = progress;
    }

    /** Unloads the renderer's scene and calibrates. The store is touched only at the very end. */
    public Profile run(ProfileStore store) {
        store.requireWritable();
        // A runtime that cannot load is better found now than when the measuring is over.
        OnnxSession.loadLibrary();
        Device device = Device.of(renderer);
        Size size = renderer.viewport().size();
        renderer.viewport().resize(IDLE_SIZE);
        SteadyStateReading idle = SteadyStateReading.idle(renderer, IDLE_RATE, Presenter.NONE);
        // The time starts only now, since the wait for the clocks may have been long.
        long start = System.nanoTime();
        Measured measured = measure(device, () -> (System.nanoTime() - start) * 1e-9 / effort.seconds());
        renderer.viewport().resize(size);
        Samples samples = measured.samples();
        double resolvedWatts = measured.resolvedWatts();
        if (samples.timings().isEmpty()
                || samples.netPowerAbove(resolvedWatts, seed).isEmpty()) {
            throw new CalibrationFailure("the " + device.meter()
                    + " meter does not respond to rendering; 'wattframe devices' lists the others");
        }

        Profile profile;
        try (Progress.Bar bar = progress.start("Fitting", 2)) {
            byte[] work = WorkNet.train(samples.timings(), samples.readings());
            bar.step();
            byte[] power = PowerNet.train(Distillation.samples(work, samples, seed), effort.batches(), seed);
            bar.step();
            int readings = samples.bands().isEmpty()
                    ? samples.frameCount()
                    : samples.readings().size();
            profile = new Profile(
                    new Profile.Card(
                            Profile.Card.FORMAT,
                            device,
                            samples.space(),
                            renderer.meter().kind().label(),
                            seed,
                            idle.watts(),
                            samples.pace(),
                            samples.recordings().size(),
                            samples.frameCount(),
                            readings,
                            validate(samples, resolvedWatts)),
                    power,
                    work);
        }
        // Readings below idle are left out of the validation, so they are judged apart.
        double belowIdle = samples.shareBelowIdle(resolvedWatts);
        String fault = belowIdle > MOST_BELOW_IDLE
                ? Decimal.format("has %.0f%% of its readings below idle", 100 * belowIdle)
                : profile.card().fault();
        if (fault != null) {
            throw new CalibrationFailure("the new profile " + fault + ", so it is set aside as "
                    + store.saveRefused(profile, samples) + ". " + likelyCause(idle, samples));
        }
        store.save(profile, samples);
        return profile;
    }

    private static String likelyCause(SteadyStateReading idle, Samples samples) {
        if (LoadSweep.skippedMost(samples.bands())) {
            return "This GPU is too slow to draw most of the training scenes in time, so the shipped models must do";
        }
        return idle.clocksHeld()
                ? "The card never lowered its clocks: close other programs that use it, and see"
                        + " that the driver is not set to prefer performance"
                : "The same work did not cost the same each time: close other programs, and run it again";
    }

    private Measured measure(Device device, DoubleSupplier timeUsed) {
        PowerMeter meter = renderer.meter();
        double timingShare = meter.readsEachFrame()
                ? 1
                : meter.needsRealTime() ? TIMING_SHARE_WITH_SENSOR : TIMING_SHARE_IN_SIMULATION;
        List<Recording> recordings = new ArrayList<>();
        List<Band> bands = new ArrayList<>();
        double resolvedWatts = 0;
        try (Recorder recorder = new Recorder(renderer)) {
            int settings = recorder.isDeviceSlow ? SLOW_SETTINGS_PER_VIEW : SETTINGS_PER_VIEW;
            repeat(
                    device,
                    "Timing training scenes",
                    MIN_SCENES,
                    effort.scenes(),
                    () -> timeUsed.getAsDouble() / timingShare,
                    done -> {
                        long sceneSeed = TrainingScenes.seedOf(seed, recordings.size());
                        recordings.add(recorder.record(
                                sceneSeed,
                                renderer.backend().trainingScene(sceneSeed),
                                new Recorder.Plan(settings, false, 1, false)));
                    });
            if (!meter.readsEachFrame()) {
                LoadSweep sweep = new LoadSweep(renderer, recordings);
                double before = Math.min(timingShare, timeUsed.getAsDouble());
                // A little ahead, so that the last band is the heaviest however few there is time for.
                repeat(
                        device,
                        "Reading the meter",
                        MIN_BANDS,
                        effort.bands(),
                        () -> (timeUsed.getAsDouble() - before) / (1 - before),
                        done -> bands.add(sweep.band(Math.min(1, done + done / Math.max(1, bands.size())))));
                resolvedWatts = sweep.resolvedWatts();
            }
        }
        return new Measured(Samples.of(renderer.space(), recordings, bands), resolvedWatts);
    }

    /** Gives each step how much of the stage is done, by time or by count. */
    private void repeat(
            Device device, String title, int least, int most, DoubleSupplier timeUsed, DoubleConsumer step) {
        try (Progress.Bar bar = progress.start(title, STEPS)) {
            int shown = 0;
            double done = 0;
            for (int count = 1; done < 1 || count <= least; count++) {
                step.accept(done);
                Device now = Device.of(renderer).lasting();
                if (!now.equals(device.lasting())) {
                    throw new CalibrationFailure(
                            "the power supply changed to " + now.conditions() + " during calibration, so run it again");
                }
                done = Math.min(1, Math.max(timeUsed.getAsDouble(), (double) count / most));
                for (; shown < STEPS * done; shown++) {
                    bar.step();
                }
            }
        }
    }

    /** Readings that the meter cannot tell from idle are left out, since an error relative to them is all noise. */
    private @Nullable Double validate(Samples samples, double resolvedWatts) {
        Samples rest = samples.notHeldOut();
        List<PowerSample> heldOut = samples.heldOut().netPowerAbove(resolvedWatts, seed);
        boolean sameMeter = samples.bands().isEmpty()
                || !(rest.bands().isEmpty() || samples.heldOut().bands().isEmpty());
        if (heldOut.isEmpty() || !sameMeter) {
            return null;
        }
        try (WorkNet net = new WorkNet(renderer.space(), WorkNet.train(rest.timings(), rest.readings()))) {
            return Accuracy.of(net, heldOut).wattsMape();
        }
    }
}
