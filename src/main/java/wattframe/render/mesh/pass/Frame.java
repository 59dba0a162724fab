package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.FXAA;
import static wattframe.render.mesh.effect.Effects.RESOLUTION;
import static wattframe.render.mesh.effect.Effects.SHADING;
import static wattframe.render.mesh.effect.Effects.SHADOWS;
import static wattframe.render.mesh.effect.Effects.SSR;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import wattframe.frame.Blend;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Shaders;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.ViewExtension;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.OcclusionCuller;
import wattframe.render.mesh.cull.ScissorRect;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.cull.ViewFrustum;
import wattframe.render.mesh.cull.Visibility;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.MeshEffect;
import wattframe.render.mesh.effect.Upscale;
import wattframe.render.mesh.effect.Work;
import wattframe.render.mesh.gpu.GpuScene;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.render.mesh.gpu.ScenePose;
import wattframe.render.mesh.gpu.Stencil;
import wattframe.render.mesh.shadow.GroundShadow;
import wattframe.render.mesh.shadow.PosedMaps;
import wattframe.render.mesh.shadow.SceneShadows;
import wattframe.render.mesh.shadow.ShadowCache;
import wattframe.render.mesh.stats.WorkCounter;
import wattframe.scene.Sun;

/** The state of one view, which is the input of every pass. It is reused from frame to frame. */
public final class Frame implements AutoCloseable {
    public final GpuScene scene;
    public final Upscale upscale;
    public final RenderTargets targets;
    public final ViewFrustum view = new ViewFrustum();
    public final ScenePose pose;
    public final ShadowCache shadows;
    final PosedMaps lampShadows;
    final GroundShadow groundShadow;
    public final OcclusionCuller occlusion;
    final Visibility visible;
    public Blend blend = Effects.SPACE.best().asBlend();
    public Size renderSize;
    /** This is the lattice that the pass under way draws. */
    Lattice lattice;

    /** This holds until the geometry has been drawn once. */
    boolean isNew = true;

    public WorkCounter counter = WorkCounter.NONE;

    /** This multiplies the scene's own exposure. */
    float exposureGain = 1;

    private final Shaders shaders;
    private final Owner owner = new Owner();
    private final FrameUniforms uniforms;
    private final DoubleUnaryOperator detailAngle = this::detailAngle;
    /** This is the level of resolution that the sizes are of. */
    private double sizedFor;

    private List<Lattice> lattices;
    /** Passes that draw no lattice see this one. Read as sparse, the targets have the light of every column. */
    private Lattice wholePicture;

    private Blend requested = blend;
    private ViewExtension extension = ViewExtension.NONE;

    public Frame(Gl gl, Shaders shaders, GpuScene scene, SceneShadows fixedShadows, Size size, Upscale upscale) {
        this.shaders = shaders;
        this.scene = scene;
        this.upscale = upscale;
        targets = owner.own(new RenderTargets(gl, size, scene.variants));
        pose = owner.own(new ScenePose(gl, scene));
        shadows = owner.own(new ShadowCache(gl, scene, pose));
        lampShadows = owner.own(new PosedMaps(gl, scene, pose, fixedShadows.lamps()));
        groundShadow = owner.own(new GroundShadow(gl, shaders, scene, pose, fixedShadows.heights()));
        occlusion = owner.own(new OcclusionCuller(gl, scene, view));
        visible = new Visibility(scene, pose, view, occlusion);
        uniforms = owner.own(new FrameUniforms(gl));
        renderSize = size;
        lattices = Lattice.covering(size, 0);
        wholePicture = lattices.get(0);
        lattice = wholePicture;
    }

    public void prepare(FrameInput input, Blend levels, ViewExtension extendedBy) {
        pose.moveTo(input.time());
        exposureGain = (float) Math.pow(2, scene.lighting.exposureStops() + input.exposureStops());
        view.aim(input.camera(), targets.size.aspect(), input.shift(), scene.bounds);
        setLevels(levels, extendedBy);
    }

    /** Forgets the shadow maps, and what was hidden. */
    public void reset() {
        resetShadows();
        occlusion.reset();
    }

    void resetShadows() {
        shadows.reset();
        lampShadows.reset();
        groundShadow.reset();
    }

    /** Finds what the view needs, as it is aimed, at these levels. */
    public void setLevels(Blend levels, ViewExtension extendedBy) {
        requested = levels;
        extension = extendedBy;
        blend = extension.baseBlend(levels);
        if (level(RESOLUTION) != sizedFor) {
            sizedFor = level(RESOLUTION);
            renderSize = targets.size.scaled(upscale.scale.at(sizedFor));
            lattices = Lattice.covering(renderSize, upscale.sparseShare(sizedFor));
            wholePicture = lattices.get(0).widened();
            lattice = wholePicture;
        }
        Sun sun = scene.lighting.sun();
        if (sun != null) {
            shadows.fit.fit(sun, view, scene.bounds);
        }
        occlusion.begin(renderSize.height());
        visible.detail.begin(detailAngle, level(RESOLUTION));
        visible.cull();
        uploadUniforms();
    }

    void uploadUniforms() {
        uniforms.upload(this);
    }

    /** Shows shaders the lattice of the whole picture until the next pass, though another is being drawn. */
    void showWholePicture() {
        Lattice drawn = lattice;
        use(wholePicture);
        lattice = drawn;
    }

    private void use(Lattice next) {
        lattice = next;
        uploadUniforms();
    }

    /** Returns the error that levels of detail may have at a level of resolution, in radians. */
    private double detailAngle(double level) {
        double renderedRows = targets.size.height() * upscale.scale.at(level);
        return scene.uses(Optimisation.LEVELS_OF_DETAIL)
                ? upscale.detailError.at(level) * 2 * view.tanHalfHeight / renderedRows
                : 0;
    }

    /** Draws part of a pass, if the pass has anything to do, and tells whether it had. */
    public boolean run(Pass pass, Slice slice) {
        if (!pass.isNeeded(this)) {
            return false;
        }
        uniforms.bind();
        if (pass.drawsLattices() && lattices.size() > 1) {
            for (int i = 0; i < lattices.size(); i++) {
                use(lattices.get(i));
                if (pass.isNeeded(this)) {
                    pass.draw(this, slice);
                    counter.stopCounting();
                }
            }
            use(wholePicture);
        } else {
            pass.draw(this, slice);
            counter.stopCounting();
        }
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

    /** Binds a screen-sized target, limited to the slice's rows and the lattice's columns. */
    void drawOverLattice(Framebuffer framebuffer, Slice slice) {
        drawInto(framebuffer, slice);
        if (lattice.isPartial()) {
            int firstRow = slice.start(renderSize.height());
            framebuffer.limitTo(
                    lattice.stride() * lattice.firstColumn(),
                    firstRow,
                    lattice.stride() * (lattice.endColumn() - lattice.firstColumn()),
                    slice.end(renderSize.height()) - firstRow);
        }
    }

    /** Binds a target of the lattice, limited to the slice's rows of a rectangle. */
    void drawIntoLattice(Framebuffer framebuffer, ScissorRect rectangle, Slice slice) {
        framebuffer.bind(lattice.size());
        rectangle.limit(framebuffer, lattice.size(), lattice.firstColumn(), lattice.endColumn(), slice);
    }

    /** Counts the cells of a rectangle, taking it to lie evenly over the lattices. */
    void countCells(Work cells, ScissorRect rectangle) {
        for (int i = 0; i < lattices.size(); i++) {
            Lattice each = lattices.get(i);
            counter.add(
                    cells,
                    (double) rectangle.share()
                            * (each.endColumn() - each.firstColumn())
                            * each.size().height());
        }
    }

    /** Binds the probes, the lights and their shadows. */
    void bindLighting(Program program) {
        scene.gpuLighting.bind(program);
        program.bind("shadowMap", shadows.map().target.texture());
        int level = SHADOWS.wholeLevel(level(SHADOWS));
        program.bind("lampShadowMap", lampShadows.texture());
        program.set("lampTexelAngle", scene.gpuLighting.lampAtlas.texelAngle(level));
        scene.gpuLighting.lampAtlas.setTiles(program, "lampTiles", level);
    }

    /** Counts the pixels that a pass lights from the environment, which also read the scene's probes. */
    void countAmbientPixels(Work pixels, Zone zone) {
        counter.countFragments(pixels, zone);
        alsoCountProbes();
    }

    void alsoCountProbes() {
        counter.alsoCount(SHADING.probePixels, scene.gpuLighting.hasProbes() ? 1 : 0);
    }

    boolean tracesReflections() {
        return SSR.isOn(level(SSR)) && visible.shows(Stencil.GLOSSY);
    }

    /** Returns where the ambient passes add their light. The mirrored part is kept apart only if it may be replaced. */
    Framebuffer ambientTarget() {
        return tracesReflections()
                ? lightTargets().withMirrored()
                : lightTargets().alone();
    }

    /** While every pixel is lit, light goes straight into the picture. */
    RenderTargets.LightTargets lightTargets() {
        return isSparse() ? targets.sparse : targets.full;
    }

    boolean isSparse() {
        return lattice.isSparse();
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
        owner.close();
    }
}
