package wattframe.calibrate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.SteadyStateReading;
import wattframe.image.Size;
import wattframe.learn.PowerNet;
import wattframe.learn.PowerSample;
import wattframe.learn.WorkNet;
import wattframe.meter.PowerMeter;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;

/** Fits the power models to this device: many frames timed at full speed, then a few settled readings of the meter. */
public final class Calibration {
    private static final Size IDLE_SIZE = new Size(1280, 720);
    private static final double IDLE_RATE = 30;
    private static final int SOFTWARE_SETTINGS_PER_VIEW = 5;
    private static final int HARDWARE_SETTINGS_PER_VIEW = 12;
    private static final int MIN_SCENES = 3;
    private static final int MIN_BANDS = 3;
    /** A real sensor gets the larger part of the time. */
    private static final double TIMING_SHARE_WITH_SENSOR = 0.35;

    private static final double TIMING_SHARE_IN_SIMULATION = 0.7;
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

    public Calibration(MeteredRenderer renderer, long seed, Effort effort, Progress progress) {
        this.renderer = renderer;
        this.seed = seed;
        this.effort = effort;
        this.progress = progress;
    }

    /** Unloads the renderer's scene and calibrates. The store is touched only at the very end. */
    public Profile run(ProfileStore store) {
        store.requireWritable();
        Device device = Device.of(renderer);
        Size size = renderer.viewport().size();
        long start = System.nanoTime();
        renderer.viewport().resize(IDLE_SIZE);
        double idleWatts =
                SteadyStateReading.idle(renderer, IDLE_RATE, () -> {}).watts();
        Samples samples = measure(() -> (System.nanoTime() - start) * 1e-9 / effort.seconds());
        renderer.viewport().resize(size);
        if (!device.equals(Device.of(renderer))) {
            throw new UnavailableException("the power supply or limit changed during calibration; run it again");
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
                            idleWatts,
                            samples.pace(),
                            samples.recordings().size(),
                            samples.frameCount(),
                            readings,
                            validate(samples)),
                    power,
                    work);
        }
        store.save(profile, samples);
        return profile;
    }

    private Samples measure(DoubleSupplier timeUsed) {
        PowerMeter meter = renderer.meter();
        double timingShare = meter.readsEachFrame()
                ? 1
                : meter.needsRealTime() ? TIMING_SHARE_WITH_SENSOR : TIMING_SHARE_IN_SIMULATION;
        int settings = renderer.gl().isSoftware() ? SOFTWARE_SETTINGS_PER_VIEW : HARDWARE_SETTINGS_PER_VIEW;
        List<Recording> recordings = new ArrayList<>();
        List<Band> bands = new ArrayList<>();
        try (Recorder recorder = new Recorder(renderer)) {
            repeat(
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
                        "Reading the meter",
                        MIN_BANDS,
                        effort.bands(),
                        () -> (timeUsed.getAsDouble() - before) / (1 - before),
                        done -> bands.add(sweep.band(Math.min(1, done + done / Math.max(1, bands.size())))));
            }
        }
        Samples samples = Samples.of(renderer.space(), recordings, bands);
        if (samples.timings().isEmpty() || samples.netPower(seed).isEmpty()) {
            throw new UnavailableException("the " + meter.name()
                    + " meter does not respond to rendering; 'wattframe devices' lists the others");
        }
        return samples;
    }

    /** Gives each step how much of the stage is done, by time or by count. */
    private void repeat(String title, int least, int most, DoubleSupplier timeUsed, DoubleConsumer step) {
        try (Progress.Bar bar = progress.start(title, STEPS)) {
            int shown = 0;
            double done = 0;
            for (int count = 1; done < 1 || count <= least; count++) {
                step.accept(done);
                done = Math.min(1, Math.max(timeUsed.getAsDouble(), (double) count / most));
                for (; shown < STEPS * done; shown++) {
                    bar.step();
                }
            }
        }
    }

    private @Nullable Double validate(Samples samples) {
        Samples rest = samples.notHeldOut();
        List<PowerSample> heldOut = samples.heldOut().netPower(seed);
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
