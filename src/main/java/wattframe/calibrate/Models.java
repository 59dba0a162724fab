package wattframe.calibrate;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Presenter;
import wattframe.engine.SteadyStateReading;
import wattframe.frame.SettingSpace;
import wattframe.gl.Owner;
import wattframe.governor.PowerModel;
import wattframe.governor.QualityModel;
import wattframe.image.Size;
import wattframe.io.Json;
import wattframe.learn.HintNet;
import wattframe.learn.PowerNet;
import wattframe.learn.QualityNet;
import wattframe.learn.WorkNet;
import wattframe.learn.network.OnnxSession;
import wattframe.meter.FrameCost;
import wattframe.render.Backend;
import wattframe.render.FrameInput;
import wattframe.stored.SpaceMapping;
import wattframe.task.Background;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/**
 * The networks, ready to predict for this device: a profile's power models or, without one, the shipped ones scaled.
 * They may have been trained on other effects and counters than the space's, to which they are matched by name.
 */
public final class Models implements AutoCloseable {
    static final String POWER_FILE = "power.onnx";
    static final String WORK_FILE = "work.onnx";
    static final String QUALITY_FILE = "quality.onnx";
    static final String HINT_FILE = "hint.onnx";

    private static final int PROBE_FRAMES = 15;
    private static final double READING_SECONDS = 0.3;
    /** A reading that the probe hardly lifts above idle is mostly noise. */
    private static final double LEAST_NET_SHARE = 0.03;

    private final Owner owner = new Owner();
    private final SettingSpace space;
    private final FrameCost probe;
    private final boolean calibrated;
    private final QualityModel quality;
    private final QualityModel hint;
    private PowerModel paper;
    private PowerModel work;

    /** The shipped quality models serve every device. */
    public Models(SettingSpace space, Path shipped, @Nullable Profile profile) {
        this.space = space;
        calibrated = profile != null;
        ModelCard card = ModelCard.read(shipped);
        SettingSpace trainedOn = card.space().toSpace();
        SpaceMapping mapping = new SpaceMapping(space, trainedOn);
        quality = mapping.adaptQuality(open(shipped.resolve(QUALITY_FILE), onnx -> new QualityNet(trainedOn, onnx)));
        hint = mapping.adaptQuality(open(shipped.resolve(HINT_FILE), onnx -> new HintNet(trainedOn, onnx)));
        if (profile == null) {
            probe = card.probe();
            paper = mapping.adaptPower(open(shipped.resolve(POWER_FILE), onnx -> new PowerNet(trainedOn, onnx)));
            work = mapping.adaptPower(open(shipped.resolve(WORK_FILE), onnx -> new WorkNet(trainedOn, onnx)));
        } else {
            probe = profile.card().probe();
            SettingSpace calibratedOn = profile.card().space().toSpace();
            SpaceMapping toProfile = new SpaceMapping(space, calibratedOn);
            paper = toProfile.adaptPower(owner.own(new PowerNet(calibratedOn, profile.powerOnnx())));
            work = toProfile.adaptPower(owner.own(new WorkNet(calibratedOn, profile.workOnnx())));
        }
    }

    /**
     * Returns the folder of the models that were trained on the renderer with this fingerprint: the shipped ones, or an
     * earlier release's in a folder inside theirs. If none were, the shipped ones must do.
     */
    public static Path folderFor(Path shipped, String fingerprint, Progress progress) {
        Stream<Path> inside = Stream.ofNullable(shipped.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .sorted();
        return Stream.concat(Stream.of(shipped), inside)
                .filter(folder -> Files.exists(folder.resolve(ModelCard.FILE))
                        && ModelCard.read(folder).shaders().equals(fingerprint))
                .findFirst()
                .orElseGet(() -> {
                    progress.note("warning: no models in " + shipped
                            + " were trained on that version of the renderer, so its predictions will be rough");
                    return shipped;
                });
    }

    /** Starts to load the libraries that opening models and profiles needs, so that this overlaps a scene's loading. */
    public static void preload(Backend backend) {
        Background.warmUp(() -> {
            Json.compact(Probe.NOT_NEEDED);
            OnnxSession.loadLibrary();
            backend.fingerprint();
        });
    }

    public SettingSpace space() {
        return space;
    }

    /** Returns the paper's power network. */
    public PowerModel paper() {
        return paper;
    }

    /** Returns the power network that prices each kind of work. */
    public PowerModel work() {
        return work;
    }

    /** Returns the paper's quality network. */
    public QualityModel quality() {
        return quality;
    }

    /** Returns the quality network that reads the renderer's hints. */
    public QualityModel hint() {
        return hint;
    }

    /** Scales the power models by a short probe, which unloads the scene, unless they are a sensor's own. */
    public void scaleToDevice(MeteredRenderer renderer, double framesPerSecond, double idleWatts) {
        if (renderer.meter().readsEachFrame()) {
            Size size = renderer.viewport().size();
            scaleToProcessor(new Probe(renderer).cost(PROBE_FRAMES));
            renderer.viewport().resize(size);
        } else if (!calibrated) {
            FrameInput view = Probe.load(renderer);

            SteadyStateReading best = SteadyStateReading.on(
                    renderer, view, space.best(), framesPerSecond, READING_SECONDS, Presenter.NONE);
            // This comes second, since work at full speed raises the clocks.
            double busySeconds = renderer.time(view, space.best()).cost().busySeconds();
            double netWatts = Math.max(best.watts() - idleWatts, LEAST_NET_SHARE * idleWatts);
            paper = matching(paper, best, netWatts, busySeconds);
            work = matching(work, best, netWatts, busySeconds);
        }
    }

    /** Scales the power models to a processor on which the probe costs so much. */
    public void scaleToProcessor(FrameCost now) {
        paper = paper.scaled(now.workSeconds() / probe.workSeconds(), now.busySeconds() / probe.busySeconds());
        work = work.scaled(now.workSeconds() / probe.workSeconds(), now.busySeconds() / probe.busySeconds());
    }

    private PowerModel matching(PowerModel model, SteadyStateReading best, double netWatts, double busySeconds) {
        float[] watts = new float[space.size()];
        float[] busy = new float[space.size()];
        model.predict(best.stats(), best.framesPerSecond(), watts, busy);
        return model.scaled(netWatts / watts[0], busySeconds * best.framesPerSecond() / busy[0]);
    }

    private <T extends AutoCloseable> T open(Path file, Function<byte[], T> parser) {
        try {
            return owner.own(parser.apply(Files.readAllBytes(file)));
        } catch (IOException e) {
            owner.close();
            throw BadInputException.cannot("read", file, e);
        } catch (IllegalArgumentException e) {
            owner.close();
            throw new BadInputException("cannot use " + file + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
