package wattframe.calibrate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.SteadyStateReading;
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
import wattframe.render.Effects;
import wattframe.render.Fingerprint;
import wattframe.scene.Scene;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.task.Background;
import wattframe.task.BadInputException;

/**
 * The networks, ready to predict for this device: a profile's power models or, without one, the shipped ones scaled.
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
    private final QualityModel quality;
    private final QualityModel hint;
    private PowerModel paper;
    private PowerModel work;

    /** The shipped quality models serve every device. */
    public Models(Path shipped, @Nullable Profile profile) {
        quality = owner.own(open(shipped.resolve(QUALITY_FILE), onnx -> new QualityNet(Effects.SPACE, onnx)));
        hint = owner.own(open(shipped.resolve(HINT_FILE), onnx -> new HintNet(Effects.SPACE, onnx)));
        paper = owner.own(
                profile != null
                        ? new PowerNet(Effects.SPACE, profile.powerOnnx())
                        : open(shipped.resolve(POWER_FILE), onnx -> new PowerNet(Effects.SPACE, onnx)));
        work = owner.own(
                profile != null
                        ? new WorkNet(Effects.SPACE, profile.workOnnx())
                        : open(shipped.resolve(WORK_FILE), onnx -> new WorkNet(Effects.SPACE, onnx)));
    }

    /** Opens the models and, unless they are a sensor's own, scales them by a short probe that unloads the scene. */
    public static Models forDevice(
            Path shipped, @Nullable Profile profile, MeteredRenderer rig, double framesPerSecond, double idleWatts) {
        Models models = new Models(shipped, profile);
        if (rig.meter().readsEachFrame()) {
            models.scaleToProcessor(
                    rig,
                    profile != null
                            ? profile.card().probe()
                            : ModelCard.read(shipped).probe());
        } else if (profile == null) {
            models.scaleToMeter(rig, framesPerSecond, idleWatts);
        }
        return models;
    }

    /** The shipped models, for a processor on which the probe costs so much. */
    public static Models forProcessor(Path shipped, FrameCost probe) {
        Models models = new Models(shipped, null);
        models.scale(ModelCard.read(shipped).probe(), probe);
        return models;
    }

    /** Starts to load the libraries that opening models and profiles needs, so that this overlaps a scene's loading. */
    public static void preload() {
        Background.warmUp(() -> {
            Json.compact(Probe.NOT_NEEDED);
            OnnxSession.loadLibrary();
            Fingerprint.current();
        });
    }

    /** The paper's power network. */
    public PowerModel paper() {
        return paper;
    }

    /** The power network that prices each kind of work. */
    public PowerModel work() {
        return work;
    }

    /** The paper's quality network. */
    public QualityModel quality() {
        return quality;
    }

    /** The quality network that reads the renderer's hints. */
    public QualityModel hint() {
        return hint;
    }

    private void scaleToProcessor(MeteredRenderer rig, FrameCost then) {
        Size size = rig.renderer().size();
        FrameCost now = new Probe(rig, new TrainingScenes()).cost(PROBE_FRAMES);
        rig.renderer().resize(size);
        scale(then, now);
    }

    private void scale(FrameCost then, FrameCost now) {
        paper = paper.scaled(now.workSeconds() / then.workSeconds(), now.busySeconds() / then.busySeconds());
        work = work.scaled(now.workSeconds() / then.workSeconds(), now.busySeconds() / then.busySeconds());
    }

    private void scaleToMeter(MeteredRenderer rig, double framesPerSecond, double idleWatts) {
        Scene scene = Probe.scene(new TrainingScenes());
        rig.renderer().load(scene);
        rig.time(scene.camera(), Effects.SPACE.best());
        double busySeconds =
                rig.time(scene.camera(), Effects.SPACE.best()).cost().busySeconds();
        SteadyStateReading dwell = SteadyStateReading.on(
                rig, scene.camera(), Effects.SPACE.best(), framesPerSecond, READING_SECONDS, () -> {});
        double netWatts = Math.max(dwell.watts() - idleWatts, LEAST_NET_SHARE * idleWatts);
        paper = matching(paper, dwell, netWatts, busySeconds);
        work = matching(work, dwell, netWatts, busySeconds);
    }

    private static PowerModel matching(PowerModel model, SteadyStateReading best, double netWatts, double busySeconds) {
        float[] watts = new float[Effects.SPACE.size()];
        float[] busy = new float[watts.length];
        model.predict(best.stats(), best.framesPerSecond(), watts, busy);
        return model.scaled(netWatts / watts[0], busySeconds * best.framesPerSecond() / busy[0]);
    }

    private static <T> T open(Path file, Function<byte[], T> parser) {
        try {
            return parser.apply(Files.readAllBytes(file));
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("cannot use " + file + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
