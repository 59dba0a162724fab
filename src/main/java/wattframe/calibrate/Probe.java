package wattframe.calibrate;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Statistics;
import wattframe.frame.Setting;
import wattframe.image.Size;
import wattframe.meter.FrameCost;
import wattframe.render.Effects;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.scene.synthetic.TrainingScenes;

/**
 * A fixed frame, as a yardstick of how fast a processor is just now. One that is shared, warm or on battery can be a
 * quarter slower from one minute to the next, so CPU times are compared only after dividing by it.
 */
public final class Probe {
    /** For devices whose costs are not CPU time. */
    static final FrameCost NOT_NEEDED = new FrameCost(1, 1);

    private static final long SCENE_SEED = -1;
    private static final Size SIZE = new Size(160, 90);
    private static final Setting SETTING = Effects.SPACE.parse("shadows=mid");

    private final MeteredRenderer rig;
    private final Camera camera;

    /** Takes over the rig's scene and size. */
    public Probe(MeteredRenderer rig, TrainingScenes scenes) {
        this.rig = rig;
        Scene scene = scene(scenes);
        camera = scene.camera();
        rig.renderer().resize(SIZE);
        rig.renderer().load(scene);
        rig.time(camera, SETTING);
    }

    /** Costs are divided by it. */
    public static boolean isPlausible(FrameCost cost) {
        return DoubleStream.of(cost.workSeconds(), cost.busySeconds())
                .allMatch(seconds -> seconds > 0 && Double.isFinite(seconds));
    }

    static Scene scene(TrainingScenes scenes) {
        return scenes.scene(SCENE_SEED);
    }

    /** The median of so many frames. */
    public FrameCost cost(int frames) {
        return median(Stream.generate(() -> rig.time(camera, SETTING).cost())
                .limit(frames)
                .toList());
    }

    static FrameCost median(List<FrameCost> costs) {
        return new FrameCost(
                Statistics.median(costs.stream().mapToDouble(FrameCost::workSeconds)),
                Statistics.median(costs.stream().mapToDouble(FrameCost::busySeconds)));
    }
}
