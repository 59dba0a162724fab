package wattframe.benchmark;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import wattframe.calibrate.Models;
import wattframe.engine.ControlLoop;
import wattframe.engine.FrameListener;
import wattframe.engine.FramePacer;
import wattframe.engine.MeteredRenderer;
import wattframe.engine.Statistics;
import wattframe.frame.Blend;
import wattframe.governor.Goal;
import wattframe.governor.Governor;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.meter.CpuTimeMeter;
import wattframe.render.FrameInput;
import wattframe.render.mesh.Dissection;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;
import wattframe.scene.CameraPath;
import wattframe.scene.Instance;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.scene.shape.Shapes;
import wattframe.scene.synthetic.TrainingScenes;
import wattframe.session.PolicyFactory;
import wattframe.session.PolicyName;
import wattframe.task.Progress;
import wattframe.testing.Meshes;
import wattframe.testing.Scenes;
import wattframe.window.Context;

/** What the Java side of the frame loop costs: garbage, and time for many objects. */
final class LoopCosts {
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Size SMALL = new Size(64, 36);
    private static final int WARM_FRAMES = 1500;
    private static final int FRAMES = 450;

    private LoopCosts() {}

    static void allocation() throws IOException {
        Scene scene = new TrainingScenes().scene(-1);
        try (Context context = Context.offscreen(null);
                MeteredRenderer metered =
                        new MeteredRenderer(context.gl(), Meshes.BACKEND, SMALL, new CpuTimeMeter(), Progress.SILENT);
                Models models = new Models(Effects.SPACE, Stage.ROOT.resolve("models"), null)) {
            metered.load(scene);
            // A budget that nothing fits, so that error is sampled all along.
            Governor governor = new PolicyFactory(
                            models, 30, 0, 0, Meshes.BACKEND.heldEffect(), null, UnaryOperator.identity())
                    .named(PolicyName.ADAPTIVE)
                    .governor()
                    .apply(Goal.budget(Effects.SPACE, 1e-3));
            try (ControlLoop loop = new ControlLoop(
                    metered,
                    FrameListener.NONE,
                    new FramePacer(30, true),
                    governor,
                    FrameInput.of(scene.camera()),
                    Progress.SILENT)) {
                long[] threads = Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread == Thread.currentThread()
                                || thread.getName().equals("wattframe-governor"))
                        .mapToLong(Thread::getId)
                        .sorted()
                        .toArray();
                long[] before = {};
                for (int frame = 0; frame < WARM_FRAMES + FRAMES; frame++) {
                    before = frame == WARM_FRAMES ? THREADS.getThreadAllocatedBytes(threads) : before;
                    loop.frame(frame / 30.0, FrameInput.along(scene.path(), frame / 1000.0), () -> {});
                }
                long[] after = THREADS.getThreadAllocatedBytes(threads);
                ResultPages.publishText(
                        "allocation",
                        "Once warm, the frame loop allocates %,d bytes a frame, and the governor's thread %,d.",
                        (after[0] - before[0]) / FRAMES,
                        (after[1] - before[1]) / FRAMES);
            }
        }
    }

    static void objects() throws IOException {
        Blend cheapest = Effects.SPACE.cheapest().asBlend();
        Tables tables = new Tables();
        tables.header("Objects", "Culling and sorting, ms", "With the driver, ms");
        try (Context context = Context.offscreen(null)) {
            for (int count : new int[] {1000, 3000, 10_000}) {
                Scene scene = field(count);
                try (Viewport renderer = new Viewport(context.gl(), new MeshBackend(), scene, SMALL)) {
                    // So many, since loading a scene keeps the compiler busy for seconds.
                    double ours = threadMillis(6000, () -> Dissection.prepare(renderer, scene.camera(), cheapest));
                    double all =
                            threadMillis(20, () -> renderer.renderAndWait(FrameInput.of(scene.camera()), cheapest));
                    tables.row(Decimal.format("%,d", count), Decimal.format("%.2f", ours), Decimal.format("%.0f", all));
                }
            }
        }
        tables.publish("objects");
    }

    private static Scene field(int count) {
        Random random = new Random(1);
        List<Material> materials = IntStream.range(0, 20)
                .mapToObj(
                        i -> Material.named("paint").colour(i / 20f, 0.5f, 0.5f).build())
                .toList();
        List<Instance> instances = IntStream.range(0, count)
                .mapToObj(i -> new Instance(
                        Shapes.box(0.2f, 0.2f, 0.2f),
                        materials.get(i % materials.size()),
                        new Matrix4f().translation(random.nextFloat(-20, 20), 0, random.nextFloat(-20, 20))))
                .toList();
        Camera camera = new Camera(new Vector3d(0, 50, 30), new Vector3d(), 60);
        Lighting lighting = Scenes.sunOnly(new Vector3f(1, 2, 1), 3);
        return new Scene("field", instances, lighting, camera, CameraPath.still(camera));
    }

    /** The median of the later half of the runs. */
    private static double threadMillis(int runs, Runnable work) {
        double[] millis = new double[runs];
        for (int i = 0; i < runs; i++) {
            long start = THREADS.getCurrentThreadCpuTime();
            work.run();
            millis[i] = (THREADS.getCurrentThreadCpuTime() - start) * 1e-6;
        }
        return Statistics.median(Arrays.stream(millis).skip(runs / 2));
    }
}
