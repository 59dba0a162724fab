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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import wattframe.engine.Approach;
import wattframe.engine.MeteredFrame;
import wattframe.engine.MeteredRenderer;
import wattframe.frame.Effect;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.gl.Owner;
import wattframe.image.Size;
import wattframe.meter.FrameCost;
import wattframe.render.FrameInput;
import wattframe.render.view.Reference;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.stored.SpaceSchema;

/** Renders random settings on training scenes, and records what each cost and, if asked, how wrong it looked. */
final class Recorder implements AutoCloseable {
    private static final int VIEWS = 3;
    private static final int EMPTY_FRAMES = 9;
    private static final int PROBE_FRAMES = 3;
    /** These are in radians, and in the scene's diagonals, a second. */
    private static final double FASTEST_TURN = 1.5;

    private static final double FASTEST_WALK = 0.1;
    // Mostly small, for speed. The large ones show how cost rises, and error falls, with size.
    private static final List<Integer> SMALL_HEIGHTS = List.of(144, 180, 216, 270, 270, 270, 270, 360, 360, 450);
    private static final List<Integer> LARGE_HEIGHTS = List.of(270, 270, 360, 450, 720);
    private static final List<Integer> USUAL_HEIGHTS = List.of(540, 720, 720, 1080, 1080, 1440, 2160);

    private static final Size GAUGED_SIZE = new Size(1280, 720);

    /** A GPU that takes longer over an empty frame would be saturated by nearly every picture of the usual sizes. */
    private static final double SLOW_EMPTY_SECONDS = 0.01;

    final String origin;
    final boolean isDeviceSlow;
    private final MeteredRenderer renderer;
    private final Owner owner = new Owner();
    private final @Nullable Probe probe;
    private final Map<Size, Recording.Frame> emptyFrames = new HashMap<>();
    private FrameCost lastPace = Probe.NOT_NEEDED;

    Recorder(MeteredRenderer renderer) {
        this.renderer = renderer;
        origin = renderer.backend().fingerprint().costs() + " " + renderer.gl().renderer();
        // The probe has a renderer of its own, so that it can be timed between any two views.
        probe = renderer.meter().readsEachFrame() ? new Probe(owner.own(renderer.sibling(new Size(1, 1)))) : null;
        isDeviceSlow =
                renderer.gl().isSoftware() || emptyFrameAt(GAUGED_SIZE).cost().busySeconds() > SLOW_EMPTY_SECONDS;
    }

    /**
     * How thoroughly a scene is recorded.
     *
     * @param rounds how many times each frame is timed
     * @param large whether a slow device draws it at sizes up to the paper's
     */
    record Plan(int settingsPerView, boolean withErrors, int rounds, boolean large) {}

    private record Shot(Approach approach, Setting setting) {}

    Recording record(long sceneSeed, Scene scene, Plan plan) {
        SplittableRandom random = new SplittableRandom(~sceneSeed);
        List<Integer> heights = !isDeviceSlow ? USUAL_HEIGHTS : plan.large() ? LARGE_HEIGHTS : SMALL_HEIGHTS;
        int height = heights.get(random.nextInt(heights.size()));
        Size size = new Size(height * 16 / 9, height);
        Recording.Frame empty = emptyFrameAt(size);

        renderer.loadWithoutTransitions(scene);
        if (plan.withErrors()) {
            renderer.viewport().scaleHints();
        }
        // The first frame in new targets pays for faulting their pages in.
        renderer.time(
                FrameInput.of(scene.camera()),
                renderer.space()
                        .setting(effect ->
                                renderer.space().effects().get(effect).kind() == Effect.Kind.OFF_SCREEN ? 0 : 1));
        List<List<Shot>> shots = IntStream.range(0, VIEWS)
                .mapToObj(view -> settingsToTry(random, plan.settingsPerView(), plan.withErrors()).stream()
                        .map(setting ->
                                new Shot(approach(FrameInput.along(scene.path(), view), scene, random), setting))
                        .toList())
                .toList();
        lastPace = pace();
        List<List<Recording.Frame>> views =
                shots.stream().map(view -> time(view, plan.withErrors())).toList();
        // A round goes over all the views, so that a frame's timings are seconds apart and their noise is their own.
        for (int round = 1; round < plan.rounds(); round++) {
            for (int view = 0; view < VIEWS; view++) {
                List<Recording.Frame> again = time(shots.get(view), false);
                for (int i = 0; i < again.size(); i++) {
                    views.get(view).set(i, views.get(view).get(i).withRepeat(again.get(i)));
                }
            }
        }
        return new Recording(Recording.FORMAT, origin, SpaceSchema.of(renderer.space()), sceneSeed, size, empty, views);
    }

    private List<Recording.Frame> time(List<Shot> view, boolean withErrors) {
        Reference reference = renderer.viewport().reference();
        if (withErrors) {
            reference.draw(view.get(0).approach().input());
        }
        List<Function<FrameCost, Recording.Frame>> frames = new ArrayList<>();
        for (Shot shot : view) {
            MeteredFrame frame = renderer.time(shot.approach(), shot.setting());
            Double error = withErrors ? reference.errorOfLastFrame() : null;
            frames.add(pace ->
                    new Recording.Frame(shot.setting().index(), frame.stats(), frame.cost(), pace, error, null));
        }
        FrameCost before = lastPace;
        lastPace = pace();
        FrameCost during = Probe.median(List.of(before, lastPace));
        return frames.stream().map(frame -> frame.apply(during)).collect(Collectors.toCollection(ArrayList::new));
    }

    /** The camera stands, or walks and turns, or has just jumped there, which best shows what caches cost to fill. */
    private static Approach approach(FrameInput input, Scene scene, SplittableRandom random) {
        double kind = random.nextDouble();
        if (kind < 0.45) {
            return kind < 0.25 ? Approach.still(input) : new Approach(List.of(), input);
        }
        double radiansPerSecond = random.nextDouble(-FASTEST_TURN, FASTEST_TURN);
        double unitsPerSecond = random.nextDouble(FASTEST_WALK) * scene.bounds().diagonal();
        Camera end = input.camera();
        return Approach.of(seconds -> {
            Vector3d eye = end.forward().mul(-unitsPerSecond * seconds).add(end.eye());
            Vector3d target = end.forward().rotateY(radiansPerSecond * seconds).add(eye);
            return seconds == 0
                    ? input
                    : new FrameInput(new Camera(eye, target, end.verticalFovDegrees()), input.time() - seconds);
        });
    }

    private FrameCost pace() {
        return probe == null ? Probe.NOT_NEEDED : probe.cost(PROBE_FRAMES);
    }

    /** Leaves the viewport at that size. */
    private Recording.Frame emptyFrameAt(Size size) {
        renderer.viewport().resize(size);
        return emptyFrames.computeIfAbsent(size, unmeasured -> emptyFrame());
    }

    private Recording.Frame emptyFrame() {
        Scene empty = Scene.empty();
        Setting cheapest = renderer.space().cheapest();
        renderer.loadWithoutTransitions(empty);
        List<MeteredFrame> frames = Stream.generate(() -> renderer.time(FrameInput.of(empty.camera()), cheapest))
                .limit(EMPTY_FRAMES)
                .toList();
        return new Recording.Frame(
                cheapest.index(),
                frames.get(0).stats(),
                Probe.median(frames.stream().map(MeteredFrame::cost).toList()),
                pace(),
                null,
                null);
    }

    /**
     * Returns both extremes, and others that lean toward the best, where most choices are made. They are shuffled
     * against drift.
     */
    private List<Setting> settingsToTry(SplittableRandom random, int count, boolean withErrors) {
        SettingSpace space = renderer.space();
        Set<Setting> settings = new LinkedHashSet<>(List.of(space.best(), space.cheapest()));
        while (settings.size() < Math.min(count, space.size())) {
            double lowered = random.nextDouble(0.25, 0.9);
            settings.add(space.setting(effect -> random.nextDouble() < lowered ? random.nextInt(1, 3) : 0));
        }
        // A small effect's error is lost among the others', unless it is also seen alone.
        for (int effect = 0; withErrors && effect < space.effects().size(); effect++) {
            settings.add(space.best().with(effect, random.nextInt(1, 3)));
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
