package wattframe.calibrate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.engine.MeteredFrame;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Owner;
import wattframe.image.Size;
import wattframe.meter.CpuTimeMeter;
import wattframe.meter.FrameCost;
import wattframe.render.Effects;
import wattframe.render.Fingerprint;
import wattframe.render.Reference;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.task.Progress;

/** Renders random settings on dummy scenes, and records what each cost and, if asked, how wrong it looked. */
final class Recorder implements AutoCloseable {
    private static final int VIEWS = 3;
    private static final int EMPTY_FRAMES = 9;
    private static final int PROBE_FRAMES = 3;
    // Mostly small, for speed. The large ones show how cost rises, and error falls, with size.
    private static final List<Integer> SOFTWARE_HEIGHTS = List.of(144, 180, 216, 270, 270, 270, 270, 360, 360, 450);
    private static final List<Integer> HARDWARE_HEIGHTS = List.of(540, 720, 720, 1080, 1080, 1440, 2160);

    final TrainingScenes scenes = new TrainingScenes();
    final String origin;
    private final MeteredRenderer rig;
    private final Owner owner = new Owner();
    private final @Nullable Probe probe;
    private final Map<Size, Recording.Frame> emptyFrames = new HashMap<>();

    Recorder(MeteredRenderer rig) {
        this.rig = rig;
        origin = Fingerprint.current() + " " + rig.gl().renderer();
        // With a renderer of its own, so that it can be timed between any two views.
        probe = rig.meter().readsEachFrame()
                ? new Probe(
                        owner.own(new MeteredRenderer(rig.gl(), new Size(1, 1), new CpuTimeMeter(), Progress.SILENT)),
                        scenes)
                : null;
    }

    Recording record(long sceneSeed, int settingsPerView, boolean withErrors) {
        SplittableRandom random = new SplittableRandom(~sceneSeed);
        List<Integer> heights = rig.gl().isSoftware() ? SOFTWARE_HEIGHTS : HARDWARE_HEIGHTS;
        int height = heights.get(random.nextInt(heights.size()));
        Size size = new Size(height * 16 / 9, height);
        rig.renderer().resize(size);
        Recording.Frame empty = emptyFrames.computeIfAbsent(size, unmeasured -> emptyFrame());

        Scene scene = scenes.scene(sceneSeed);
        rig.load(scene);
        // The first frame in new targets pays for faulting their pages in.
        rig.time(scene.camera(), Effects.SPACE.parse("resolution=mid,metals=min,ssr=mid"));
        Reference reference = rig.renderer().reference();
        List<List<Recording.Frame>> views = new ArrayList<>();
        FrameCost before = pace();
        for (int view = 0; view < VIEWS; view++) {
            Camera camera = scene.path().at(view);
            if (withErrors) {
                reference.draw(camera);
            }
            List<Function<FrameCost, Recording.Frame>> frames = new ArrayList<>();
            for (Setting setting : settingsToTry(random, settingsPerView)) {
                MeteredFrame frame = rig.time(camera, setting);
                Double error = withErrors ? reference.errorOfLastFrame() : null;
                frames.add(pace -> new Recording.Frame(setting.index(), frame.stats(), frame.cost(), pace, error));
            }
            FrameCost after = pace();
            FrameCost during = Probe.median(List.of(before, after));
            views.add(frames.stream().map(frame -> frame.apply(during)).toList());
            before = after;
        }
        return new Recording(Recording.FORMAT, origin, sceneSeed, size, empty, views);
    }

    private FrameCost pace() {
        return probe == null ? Probe.NOT_NEEDED : probe.cost(PROBE_FRAMES);
    }

    private Recording.Frame emptyFrame() {
        Scene empty = Scene.empty();
        Setting cheapest = Effects.SPACE.cheapest();
        rig.load(empty);
        List<MeteredFrame> frames = Stream.generate(() -> rig.time(empty.camera(), cheapest))
                .limit(EMPTY_FRAMES)
                .toList();
        return new Recording.Frame(
                cheapest.index(),
                frames.get(0).stats(),
                Probe.median(frames.stream().map(MeteredFrame::cost).toList()),
                pace(),
                null);
    }

    /** Both ends, and others that lean toward the best, where most choices are made. In random order, against drift. */
    private static List<Setting> settingsToTry(SplittableRandom random, int count) {
        SettingSpace space = Effects.SPACE;
        Set<Setting> settings = new LinkedHashSet<>(List.of(space.best(), space.cheapest()));
        while (settings.size() < count) {
            double lowered = random.nextDouble(0.25, 0.9);
            settings.add(space.setting(effect -> random.nextDouble() < lowered ? random.nextInt(1, 3) : 0));
        }
        List<Setting> shuffled = new ArrayList<>(settings);
        Collections.shuffle(shuffled, new Random(random.nextLong()));
        return shuffled;
    }

    @Override
    public void close() {
        owner.close();
    }
}
