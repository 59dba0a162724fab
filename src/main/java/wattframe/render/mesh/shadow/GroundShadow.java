package wattframe.render.mesh.shadow;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Shaders;
import wattframe.image.Size;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.cull.ViewFrustum;
import wattframe.render.mesh.effect.Work;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.ScenePose;
import wattframe.render.mesh.stats.WorkCounter;
import wattframe.scene.Bounds;

/** The soft shadow under a scene that stands before a backdrop. It is kept until the pose or the level changes. */
public final class GroundShadow implements AutoCloseable {
    private final GpuScene scene;
    private final ScenePose pose;
    private final Shaders shaders;
    private final Bounds box;
    private final Owner owner = new Owner();
    private final PosedMaps heights;
    private final RenderTarget unfiltered;
    private final RenderTarget shadow;
    private final Program sample;
    private final Program filter;
    private final GeometryCounter heightCounter = new GeometryCounter();
    private long drawnVersion;

    /** This is zero while nothing is drawn. */
    private int drawnEdge;

    /** The height maps have one size at every level, so their texels must not count as work that falls with it. */
    private static final class GeometryCounter implements WorkCounter {
        private WorkCounter target = NONE;

        WorkCounter forwardingTo(WorkCounter counter) {
            target = counter;
            target.stopCounting();
            return this;
        }

        @Override
        public void add(Work work, double amount) {
            if (work != SHADOWS.copiedTexels) {
                target.add(work, amount);
            }
        }
    }

    public GroundShadow(Gl gl, Shaders shaders, GpuScene scene, ScenePose pose, FixedMaps fixedHeights) {
        this.scene = scene;
        this.pose = pose;
        this.shaders = shaders;
        box = FixedMaps.groundBox(scene);
        heights = owner.own(new PosedMaps(gl, scene, pose, fixedHeights));
        Size size = new Size(SHADOWS.groundEdge(0), SHADOWS.groundEdge(0));
        unfiltered = owner.own(RenderTarget.create(gl, "unfiltered ground shadow", Format.R8, size, Sampling.TEXELS));
        shadow = owner.own(RenderTarget.create(gl, "ground shadow", Format.R8, size, Sampling.BILINEAR));
        sample = shaders.screen("ground_shadow.frag");
        filter = shaders.screen("ground_shadow.frag", "FILTER");
    }

    public boolean exists() {
        return !heights.isEmpty();
    }

    public void reset() {
        heights.reset();
        drawnVersion = PosedMaps.NO_POSE;
    }

    public void update(double level, ViewFrustum view, WorkCounter counter) {
        int edge = SHADOWS.groundEdge(level);
        if (!exists() || (edge == drawnEdge && pose.version() == drawnVersion)) {
            return;
        }
        drawnEdge = edge;
        drawnVersion = pose.version();
        heights.update(0, view, Slice.WHOLE, heightCounter.forwardingTo(counter));
        counter.add(SHADOWS.groundTexels, edge * edge);
        Pipeline.OVERWRITE.apply();
        unfiltered.framebuffer().bind(0, 0, edge, edge);
        float height = box.max().y() - box.min().y();
        sample.use();
        sample.bind("heightMaps", heights.texture());
        sample.set("shadowSize", (float) edge);
        sample.set(
                "heightTerms", height / width(), (scene.groundHeight - box.min().y()) / height);
        shaders.drawScreen();
        shadow.framebuffer().bind();
        shadow.framebuffer().clearColour(0);
        shadow.framebuffer().bind(0, 0, edge, edge);
        filter.use();
        filter.bind("unfiltered", unfiltered.texture());
        filter.set("shadowSize", (float) edge);
        shaders.drawScreen();
    }

    /** Binds what {@code common/ground.glsl} reads. */
    public void bind(Program program) {
        program.bind("groundShadow", shadow.texture());
        program.set("ground", box.min().x(), box.min().z(), 1 / width(), scene.groundHeight);
        program.set("groundShadowShare", (float) drawnEdge / shadow.size().width());
    }

    private float width() {
        return box.max().x() - box.min().x();
    }

    @Override
    public void close() {
        owner.close();
    }
}
