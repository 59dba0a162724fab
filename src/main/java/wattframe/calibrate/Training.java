package wattframe.calibrate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Statistics;
import wattframe.frame.WattKind;
import wattframe.governor.QualityModel;
import wattframe.io.AtomicFile;
import wattframe.io.Json;
import wattframe.learn.HintNet;
import wattframe.learn.PowerNet;
import wattframe.learn.PowerSample;
import wattframe.learn.QualityNet;
import wattframe.learn.QualitySample;
import wattframe.learn.WorkNet;
import wattframe.learn.network.OnnxSession;
import wattframe.meter.CpuTimeMeter;
import wattframe.task.BadInputException;
import wattframe.task.Progress;
import wattframe.task.UnavailableException;

/** Makes the shipped models: records training scenes, fits the networks, and judges them on scenes held out. */
public final class Training {
    private static final int MIN_SCENES = 3;
    private static final int RATES_PER_FRAME = 6;
    private static final int BATCHES_PER_SCENE = 250;
    /** This keeps a known sample of almost no error from scaling the rest wildly. */
    private static final double SMALL_ERROR = 0.01;

    private final MeteredRenderer renderer;
    private final long seed;
    private final Progress progress;

    /** The meter must be CPU time, and so the renderer must be a software one. */
    public Training(MeteredRenderer renderer, long seed, Progress progress) {
        if (!renderer.gl().isSoftware()) {
            throw new UnavailableException(
                    "train measures CPU time, so it needs a software rasteriser (--gpu llvmpipe); for a GPU,"
                            + " use calibrate");
        }
        this.renderer = renderer;
        this.seed = seed;
        this.progress = progress;
    }

    /** Recordings are kept in a folder as they are made, and a second run goes on from them. */
    public ModelCard run(TrainingSet set, Path kept, Path out, String command) {
        if (set.generated() < MIN_SCENES) {
            throw new BadInputException(
                    "training needs at least " + MIN_SCENES + " scenes, so that one can be held out");
        }
        AtomicFile.requireWritable(kept);
        OnnxSession.loadLibrary();
        Samples generated =
                Samples.of(renderer.space(), record(set.generatedEntries(renderer.backend(), seed), kept), List.of());
        List<Recording> real = record(set.realEntries(renderer.backend(), seed), kept);
        Samples samples = generated.plus(real);
        Samples training = generated.notHeldOut().plus(real);
        int scenes = samples.recordings().size();
        List<PowerSample> powerSamples = IntStream.range(0, RATES_PER_FRAME)
                .boxed()
                .flatMap(copy -> training.netPower(seed + copy).stream())
                .toList();
        int batches = BATCHES_PER_SCENE * scenes;
        ModelFiles files;
        try (Progress.Bar bar = progress.start("Training", 2)) {
            CompletableFuture<byte[]> power =
                    CompletableFuture.supplyAsync(() -> PowerNet.train(powerSamples, batches, seed));
            byte[] quality = QualityNet.train(training.qualityViews(), batches, seed);
            byte[] hint = HintNet.train(training.qualityViews(), batches, seed);
            bar.step();
            files = new ModelFiles(power.join(), WorkNet.train(training.timings(), training.readings()), quality, hint);
            bar.step();
        }
        ModelCard card = new ModelCard(
                ModelCard.FORMAT,
                command,
                seed,
                renderer.gl().renderer(),
                renderer.backend().fingerprint().costs(),
                samples.space(),
                CpuTimeMeter.NAME,
                WattKind.ESTIMATED.label(),
                scenes,
                samples.frameCount(),
                samples.pace(),
                validate(files, generated.heldOut()));
        AtomicFile.write(out.resolve(Models.POWER_FILE), files.power());
        AtomicFile.write(out.resolve(Models.WORK_FILE), files.work());
        AtomicFile.write(out.resolve(Models.QUALITY_FILE), files.quality());
        AtomicFile.write(out.resolve(Models.HINT_FILE), files.hint());
        Json.write(out.resolve(ModelCard.FILE), card);
        return card;
    }

    private record ModelFiles(byte[] power, byte[] work, byte[] quality, byte[] hint) {}

    private List<Recording> record(List<TrainingSet.Entry> entries, Path kept) {
        List<Recording> recordings = new ArrayList<>();
        if (entries.isEmpty()) {
            return recordings;
        }
        try (Recorder recorder = new Recorder(renderer);
                Progress.Bar bar = progress.start("Measuring training scenes", entries.size())) {
            for (TrainingSet.Entry entry : entries) {
                Path file = kept.resolve("scene-" + entry.seed() + ".json");
                String origin = recorder.origin + entry.madeFrom();
                Recording recording = Files.exists(file) ? read(file) : null;
                if (recording == null || !origin.equals(recording.origin())) {
                    recording = recorder.record(entry.seed(), entry.scene().apply(entry.seed()), entry.plan())
                            .withOrigin(origin);
                    Json.write(file, recording);
                }
                recordings.add(recording.in(renderer.space()));
                bar.step();
            }
        }
        return recordings;
    }

    private static Recording read(Path file) {
        try {
            return Recording.read(file);
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + "; delete it and it will be measured again", e);
        }
    }

    private ModelCard.Validation validate(ModelFiles files, Samples heldOut) {
        try (PowerNet power = new PowerNet(renderer.space(), files.power());
                WorkNet work = new WorkNet(renderer.space(), files.work());
                QualityNet quality = new QualityNet(renderer.space(), files.quality());
                HintNet hint = new HintNet(renderer.space(), files.hint())) {
            Accuracy.Power paper = Accuracy.of(power, heldOut.netPower(seed));
            List<List<QualitySample>> views = heldOut.qualityViews();
            double meanError = Statistics.mean(views.stream()
                    .flatMap(List::stream)
                    .mapToDouble(sample -> sample.measured().error()));
            return new ModelCard.Validation(
                    heldOut.recordings().size(),
                    paper.wattsMape(),
                    paper.busyShareMape(),
                    Accuracy.of(work, heldOut.netPower(seed)).wattsMape(),
                    Accuracy.meanAbsoluteError(quality, views),
                    Accuracy.meanAbsoluteError(scaledToKnown(hint), views),
                    meanError,
                    heldOut.frameNoise());
        }
    }

    /** Scales as the adaptive policy does, so that both quality networks are judged with one known sample. */
    private static QualityModel scaledToKnown(QualityModel model) {
        return (view, known, errors) -> {
            model.predict(view, known, errors);
            double factor = known.setting().isBest()
                    ? 1
                    : (known.error() + SMALL_ERROR) / (errors[known.setting().index()] + SMALL_ERROR);
            for (int i = 0; i < errors.length; i++) {
                errors[i] *= (float) factor;
            }
        };
    }
}
