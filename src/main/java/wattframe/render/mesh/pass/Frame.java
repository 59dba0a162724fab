package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.FXAA;
import static wattframe.render.mesh.effect.Effects.RESOLUTION;
import static wattframe.render.mesh.effect.Effects.SHADING;
import static wattframe.render.mesh.effect.Effects.SHADOWS;
import static wattframe.render.mesh.effect.Effects.SSR;

import java.util.List;
import wattframe.frame.Blend;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.RenderTarget;
import wattframe.gl.Shaders;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.ViewExtension;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.ScissorRect;
import wattframe.render.mesh.cull.ShadowCasters;
import wattframe.render.mesh.cull.ShadowFit;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.cull.ViewFrustum;
import wattframe.render.mesh.cull.Visibility;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.MeshEffect;
import wattframe.render.mesh.effect.Work;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.Stencil;
import wattframe.render.mesh.stats.WorkCounter;
import wattframe.scene.Sun;

/** The state of one view, which is the input of every pass. It is reused from frame to frame. */
public final class Frame implements AutoCloseable {
    public final GpuScene scene;
    public final RenderTargets targets;
    public final ViewFrustum view = new ViewFrustum();
    public final ShadowFit shadow = new ShadowFit();
    public final ShadowCasters casters = new ShadowCasters();
    final Visibility visible = new Visibility();
    public Blend blend = Effects.SPACE.best().asBlend();
    public Size renderSize;
    public WorkCounter counter = WorkCounter.NONE;

    private final Shaders shaders;
    private final FrameUniforms uniforms;
    private Blend requested = blend;
    private ViewExtension extension = ViewExtension.NONE;

    public Frame(Gl gl, Shaders shaders, GpuScene scene, Size size, List<Integer> shadowMapSizes) {
        this.shaders = shaders;
        this.scene = scene;
        targets = new RenderTargets(gl, size, shadowMapSizes);
        uniforms = new FrameUniforms(gl);
        renderSize = size;
    }

    public void prepare(FrameInput input, Blend levels, ViewExtension extendedBy) {
        view.aim(input.camera(), targets.size.aspect(), scene.bounds);
        cull();
        setLevels(levels, extendedBy);
    }

    /** Finds what the view needs, as it is aimed. Nothing that is culled depends on the levels. */
    public void cull() {
        Sun sun = scene.lighting.sun();
        if (sun != null) {
            shadow.fit(sun, view, scene.bounds);
            casters.cull(scene, view, sun, shadow);
        }
        visible.cull(scene, view);
    }

    public void setLevels(Blend levels, ViewExtension extendedBy) {
        requested = levels;
        extension = extendedBy;
        blend = extension.baseBlend(levels);
        renderSize = targets.size.scaled(RESOLUTION.scale.at(level(RESOLUTION)));
        uniforms.upload(this);
    }

    /** Prepares a shadow pass over all that is solid, with no camera. */
    public void aimAtWholeScene(Sun sun) {
        shadow.fitWhole(sun, scene.bounds);
        casters.takeAllSolid(scene, shadow);
        uniforms.upload(this);
    }

    /** Draws part of a pass, if the pass has anything to do, and tells whether it had. */
    public boolean run(Pass pass, Slice slice) {
        if (!pass.isNeeded(this)) {
            return false;
        }
        uniforms.bind();
        pass.draw(this, slice);
        counter.stopCounting();
        return true;
    }

    public void run(List<Pass> passes) {
        passes.forEach(pass -> run(pass, Slice.WHOLE));
    }

    double level(MeshEffect effect) {
        return blend.level(effect.index());
    }

    /** Returns the parts that an effect is drawn in, each to be laid over the one before. */
    List<Zone> zones(MeshEffect effect) {
        List<Zone> zones = extension.zones(effect.index(), requested);
        return zones.isEmpty() ? List.of(new Zone.Whole(level(effect), shaders)) : zones;
    }

    /** Binds a screen-sized target, limited to the slice's rows. */
    void drawInto(Framebuffer framebuffer, Slice slice) {
        framebuffer.bind(renderSize);
        slice.limitRows(framebuffer, renderSize);
    }

    /** Binds a screen-sized target, limited to the slice's rows of a rectangle. */
    void drawInto(Framebuffer framebuffer, ScissorRect rectangle, Slice slice) {
        framebuffer.bind(renderSize);
        rectangle.limit(framebuffer, renderSize, slice);
    }

    void countDraws(int draws, int verticesEach) {
        counter.add(RESOLUTION.draws, draws);
        counter.add(RESOLUTION.vertices, (double) draws * verticesEach);
    }

    /** Counts the pixels that a pass lights from the environment, which also read the scene's occlusion volume. */
    void countAmbientPixels(Work pixels, Zone zone) {
        counter.countFragments(pixels, zone);
        counter.alsoCount(SHADING.occludedPixels, scene.lighting.environment().occlusion() == null ? 0 : 1);
    }

    public RenderTarget shadowMap() {
        return targets.shadowMaps.get(SHADOWS.map(level(SHADOWS)));
    }

    boolean tracesReflections() {
        return SSR.isOn(level(SSR)) && visible.shows(Stencil.GLOSSY);
    }

    /** Returns where the ambient passes add their light. The mirrored part is kept apart only if it may be replaced. */
    Framebuffer ambientTarget() {
        return tracesReflections() ? targets.litAndMirrored : targets.lit;
    }

    boolean isScaled() {
        return !renderSize.equals(targets.size);
    }

    boolean hasFxaa() {
        return FXAA.isOn(level(FXAA));
    }

    // Whichever pass comes last draws straight into the output.
    RenderTarget toneMapped() {
        return hasFxaa() || isScaled() ? targets.toneMapped : targets.output;
    }

    RenderTarget smoothed() {
        if (!hasFxaa()) {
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
