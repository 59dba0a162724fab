package wattframe.render;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import wattframe.frame.Blend;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.image.Size;
import wattframe.scene.Camera;
import wattframe.scene.Sun;

/** One picture in the making: the input of every pass. It is reused from frame to frame. */
final class Frame implements AutoCloseable {
    final GpuScene scene;
    final RenderTargets targets;
    final ViewFrustum view = new ViewFrustum();
    final ShadowFit shadow = new ShadowFit();
    final Visibility visible = new Visibility();
    final ShadowCasters casters = new ShadowCasters();
    Quality quality = Quality.BEST;
    Size viewport;
    WorkCounter tally = WorkCounter.NONE;
    Foveation foveation = Foveation.NONE;
    Gaze gaze = Gaze.CENTRE;
    private List<Ring> wholePicture = Ring.whole(quality);
    private Map<Integer, List<Ring>> rings = Map.of();
    private final FrameUniforms uniforms;

    Frame(Gl gl, GpuScene scene, Size size, List<Integer> shadowMapSizes) {
        this.scene = scene;
        targets = new RenderTargets(gl, size, shadowMapSizes);
        uniforms = new FrameUniforms(gl);
        viewport = size;
    }

    void prepare(Camera camera, Quality wanted) {
        view.aim(camera, targets.size.aspect(), scene.bounds);
        prepareAimed(wanted);
    }

    /** Foveated as this frame's own plan says. */
    void prepare(Camera camera, Blend whole) {
        prepare(camera, Quality.of(foveation.in(0, whole)));
        divide(whole);
    }

    /** As {@link #prepare}, for a view that the caller has aimed. */
    void prepareAimed(Quality wanted) {
        Sun sun = scene.lighting.sun();
        if (sun != null) {
            shadow.fit(sun, view, scene.bounds);
            casters.cull(scene, view, sun, shadow);
        }
        visible.cull(scene, view);
        change(wanted);
    }

    /** Another quality for the same view. Nothing that is culled depends on it. */
    void change(Quality wanted) {
        quality = wanted;
        wholePicture = Ring.whole(wanted);
        rings = Map.of();
        viewport = targets.size.scaled(wanted.renderScale());
        uniforms.upload(this);
    }

    void change(Blend whole) {
        change(Quality.of(foveation.in(0, whole)));
        divide(whole);
    }

    private void divide(Blend whole) {
        if (foveation.hasRings()) {
            rings = Foveation.EFFECTS.stream()
                    .collect(Collectors.toMap(effect -> effect, effect -> Ring.of(effect, foveation, whole)));
        }
    }

    /** The parts that an effect is drawn in, outermost first. */
    List<Ring> rings(int effect) {
        return rings.getOrDefault(effect, wholePicture);
    }

    /** For a shadow pass over all that is solid, with no camera. */
    void prepareWholeShadow(Sun sun) {
        shadow.fitWhole(sun, scene.bounds);
        casters.takeAllSolid(scene, shadow);
        uniforms.upload(this);
    }

    /** Draws part of a pass, if the pass has anything to do, and says whether it had. */
    boolean run(Pass pass, Slice slice) {
        if (!pass.isNeeded(this)) {
            return false;
        }
        uniforms.bind();
        pass.draw(this, slice);
        tally.stopCounting();
        return true;
    }

    void run(List<Pass> passes) {
        for (int i = 0; i < passes.size(); i++) {
            run(passes.get(i), Slice.WHOLE);
        }
    }

    /** Binds a screen-sized target, limited to the slice's rows of the viewport. */
    void drawInto(Framebuffer framebuffer, Slice slice) {
        framebuffer.bind(viewport);
        slice.limitRows(framebuffer, viewport);
    }

    /** As above, within a region. */
    void drawInto(Framebuffer framebuffer, ScissorRect region, Slice slice) {
        framebuffer.bind(viewport);
        region.limit(framebuffer, viewport, slice);
    }

    void countDraw(int vertices) {
        tally.add(Work.DRAWS, 1);
        tally.add(Work.VERTICES, vertices);
    }

    RenderTargets.Target shadowMap() {
        return targets.shadowMaps.get(quality.shadowMap());
    }

    boolean tracesReflections() {
        return quality.hasSsr() && visible.shows(Stencil.GLOSSY);
    }

    /** Where the ambient passes add their light: with the mirrored part kept apart only if it may be replaced. */
    Framebuffer ambientTarget() {
        return tracesReflections() ? targets.litAndMirrored : targets.lit;
    }

    boolean isScaled() {
        return !viewport.equals(targets.size);
    }

    // Whichever pass comes last draws straight into the output.
    RenderTargets.Target toneMapped() {
        return quality.hasFxaa() || isScaled() ? targets.toneMapped : targets.output;
    }

    RenderTargets.Target smoothed() {
        if (!quality.hasFxaa()) {
            return toneMapped();
        }
        return isScaled() ? targets.smoothed : targets.output;
    }

    @Override
    public void close() {
        uniforms.close();
        targets.close();
    }
}
