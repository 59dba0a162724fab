package wattframe.calibrate;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Statistics;
import wattframe.frame.Effect;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.meter.FrameCost;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;

/**
 * A fixed frame, as a yardstick of how fast a processor is just now. One that is shared, warm or on battery can be a
 * quarter slower from one minute to the next, so CPU times are compared only after dividing by it.
 */
public final class Probe {
    /** This stands in on devices whose costs are not CPU time. */
    static final FrameCost NOT_NEEDED = new FrameCost(1, 1);

    private static final long SCENE_SEED = -1;
    private static final Size SIZE = new Size(160, 90);

    private final MeteredRenderer renderer;
    private final FrameInput view;
    private final Setting setting;

    /** Takes over the renderer's scene and size. */
    public Probe(MeteredRenderer renderer) {
        this.renderer = renderer;
        // At this small size, an effect with a target of its own would otherwise be most of the frame.
        setting = renderer.space()
                .setting(effect -> renderer.space().effects().get(effect).kind() == Effect.Kind.OFF_SCREEN ? 1 : 0);
        renderer.viewport().resize(SIZE);
        view = load(renderer);
        renderer.time(view, setting);
    }

    /** Costs are divided by it. */
    public static boolean isPlausible(FrameCost cost) {
        return DoubleStream.of(cost.workSeconds(), cost.busySeconds())
                .allMatch(seconds -> seconds > 0 && Double.isFinite(seconds));
    }

    /** Loads the probe's scene, and returns its view. */
    static FrameInput load(MeteredRenderer renderer) {
        Scene scene = renderer.backend().trainingScene(SCENE_SEED);
        renderer.viewport().load(scene);
        return FrameInput.of(scene.camera());
    }

    /** Returns the median cost of the given number of frames. */
    public FrameCost cost(int frames) {
        return median(Stream.generate(() -> renderer.time(view, setting).cost())
                .limit(frames)
                .toList());
    }

    static FrameCost median(List<FrameCost> costs) {
        return new FrameCost(
                Statistics.median(costs.stream().mapToDouble(FrameCost::workSeconds)),
                Statistics.median(costs.stream().mapToDouble(FrameCost::busySeconds)));
    }
}
