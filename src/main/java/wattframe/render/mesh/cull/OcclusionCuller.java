package wattframe.render.mesh.cull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Query;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.Optimisation;

/**
 * Skips the parts of meshes that lie behind others, with occlusion queries on their boxes.
 *
 * <p>Earlier frames only say which parts are probably hidden. Those are left until the rest are drawn, tested again,
 * and drawn on the condition of that test, which the GPU resolves by itself. So nothing appears late, and the CPU never
 * waits.
 */
public final class OcclusionCuller implements AutoCloseable {
    private static final int FRAMES_IN_FLIGHT = 4;
    private static final int MOST_TESTS = 1024;
    /** A part that shows is tested on one frame in so many. */
    private static final int RETEST_FRAMES = 8;
    /** A test costs about as much as this many vertices, and one more for so many of its box's pixels. */
    static final int VERTICES_PER_TEST = 400;

    private static final int PIXELS_PER_VERTEX = 30;
    /** A box is enlarged by this share of its distance, so that a flat part cannot hide its own. */
    private static final float MARGIN = 0.002f;

    /** These are the clusters of the parts that are thought to be hidden, part after part. */
    public final DrawList hidden = new DrawList();

    private final GpuScene scene;
    private final ViewFrustum view;
    private final Owner owner = new Owner();
    private final BitSet wasHidden = new BitSet();
    private final Deque<List<Test>> free = new ArrayDeque<>();
    private final Deque<List<Test>> inFlight = new ArrayDeque<>();
    private List<Test> tests = List.of();
    private int testCount;
    private int frameNumber;
    private boolean testsEverything;
    private float pixelsPerRadian;

    /** One part's box. Its entries in the hidden list run from its own first to the next test's. */
    public static final class Test {
        public final Query query;
        public final Vector3f low = new Vector3f();
        public final Vector3f high = new Vector3f();
        public int firstEntry;
        private int part = -1;

        private Test(Query query) {
            this.query = query;
        }
    }

    public OcclusionCuller(Gl gl, GpuScene scene, ViewFrustum view) {
        this.scene = scene;
        this.view = view;
        int parts = scene.firstParts[scene.drawables.size()];
        int capacity = scene.uses(Optimisation.OCCLUSION_CULLING) ? Math.min(MOST_TESTS, parts) : 0;
        for (int i = 0; i < FRAMES_IN_FLIGHT; i++) {
            free.add(Stream.generate(() -> new Test(owner.own(Query.anyFragment(gl))))
                    .limit(capacity)
                    .toList());
        }
    }

    public void reset() {
        wasHidden.clear();
        free.addAll(inFlight);
        inFlight.clear();
        frameNumber = 0;
    }

    /** Has the next frame test every part, and so learn at once what takes a few frames otherwise. */
    public void testEverything() {
        testsEverything = true;
    }

    /** Takes in the results that have arrived, and starts a frame's tests. */
    public void begin(int renderHeight) {
        while (!inFlight.isEmpty() && collect(inFlight.getFirst())) {
            free.add(inFlight.removeFirst());
        }
        hidden.reset(scene.drawables, false);
        tests = free.isEmpty() ? List.of() : free.getFirst();
        testCount = 0;
        pixelsPerRadian = renderHeight / (2 * view.tanHalfHeight);
    }

    /** Plans a test of a part if one is due and worth its cost, and returns whether the part is to wait for it. */
    boolean consider(int part, Vector3fc low, Vector3fc high, float nearest, int vertices) {
        boolean due = wasHidden.get(part)
                || testsEverything
                || (frameNumber > 0 && (part + frameNumber) % RETEST_FRAMES == 0);
        float side = pixelsPerRadian * low.distance(high) / (2 * nearest);
        // The near plane would cut open a box that is close to the eye.
        boolean clearOfEye = (1 - 2 * MARGIN) * nearest > view.near * view.longestRay();
        if (!due
                || !clearOfEye
                || testCount == tests.size()
                || vertices < VERTICES_PER_TEST + side * side / PIXELS_PER_VERTEX) {
            return false;
        }
        Test test = tests.get(testCount++);
        float margin = MARGIN * nearest;
        test.part = part;
        test.firstEntry = hidden.size();
        low.sub(margin, margin, margin, test.low);
        high.add(margin, margin, margin, test.high);
        return wasHidden.get(part);
    }

    public int testCount() {
        return testCount;
    }

    public Test test(int index) {
        return tests.get(index);
    }

    public int endEntry(int index) {
        return index + 1 < testCount ? tests.get(index + 1).firstEntry : hidden.size();
    }

    /** Says that the frame's tests have been issued. */
    public void end() {
        if (testCount > 0) {
            if (testCount < tests.size()) {
                tests.get(testCount).part = -1;
            }
            inFlight.add(free.removeFirst());
        }
        testsEverything = false;
        frameNumber++;
    }

    private boolean collect(List<Test> issued) {
        for (int i = 0; i < issued.size() && issued.get(i).part >= 0; i++) {
            if (!issued.get(i).query.isReady()) {
                return false;
            }
            wasHidden.set(issued.get(i).part, issued.get(i).query.result() == 0);
        }
        return true;
    }

    @Override
    public void close() {
        owner.close();
    }
}
