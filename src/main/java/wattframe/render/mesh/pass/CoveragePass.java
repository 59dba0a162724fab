package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.COVERAGE;
import static wattframe.render.mesh.effect.Effects.FXAA;
import static wattframe.render.mesh.effect.Effects.SHADOWS;
import static wattframe.render.mesh.effect.Effects.SSR;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Size;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.effect.Parameter;
import wattframe.render.mesh.gpu.LampAtlas;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.shadow.ShadowFit;
import wattframe.render.mesh.stats.FrameCounters;

/** Samples the areas on which the effects show, and hints of the error that each of their levels would bring. */
public final class CoveragePass implements Pass, AutoCloseable {
    private static final Size GRID = FrameCounters.COVERAGE_GRID;

    private final MeshShaders shaders;
    private final Owner owner = new Owner();
    private final Vector3f lampTexelAngles = new Vector3f();
    private final Framebuffer grid;
    private final List<Framebuffer> results;

    public CoveragePass(Gl gl, MeshShaders shaders) {
        this.shaders = shaders;
        Texture[] textures = Stream.generate(
                        () -> owner.own(Texture.blank(gl, "coverage", Format.RGBA32F, GRID, Sampling.TEXELS)))
                .limit(FrameCounters.COVERAGE_OUTPUTS)
                .toArray(Texture[]::new);
        grid = owner.own(Framebuffer.of(gl, "coverage", textures));
        results = Stream.of(textures)
                .map(texture -> owner.own(Framebuffer.of(gl, "coverage", texture)))
                .toList();
    }

    /** Returns the results, in the order of the shader's outputs. */
    public List<Framebuffer> results() {
        return results;
    }

    @Override
    public PassInfo info() {
        return COVERAGE;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        grid.bind();
        slice.limitRows(grid, GRID);
        Pipeline.OVERWRITE.apply();
        Program program = frame.scene.variants.coverage;
        program.use();
        frame.targets.bindGBuffer(program);
        frame.bindLighting(program);
        frame.scene.environment.bindPrefiltered(program);
        frame.scene.environment.bindRadiance(program);
        frame.groundShadow.bind(program);
        shaders.bindAlbedoTable(program);
        frame.targets.bindLitPicture(program);
        program.bind("displayBuffer", frame.toneMapped().texture());
        program.set("gridSize", GRID.width(), GRID.height());
        program.set("coarseShadowTexelUv", frame.shadows.map().windowUv() / ShadowFit.COARSEST);
        program.set("coarseShadowTexelWidth", frame.shadows.map().windowWidth() / ShadowFit.COARSEST);
        LampAtlas lamps = frame.scene.gpuLighting.lampAtlas;
        program.bind("lampShadowMap", frame.lampShadows.fixedTexture());
        lamps.setTiles(program, "maxLampTiles", 0);
        lamps.setTiles(program, "midLampTiles", 1);
        lamps.setTiles(program, "minLampTiles", 2);
        program.set(
                "lampTexelAngles", lampTexelAngles.set(lamps.texelAngle(0), lamps.texelAngle(1), lamps.texelAngle(2)));
        program.set("fineShadowTexelWidth", frame.shadows.map().windowWidth() / SHADOWS.mapSize.at(0));
        setMaxAndMid(program, "reflectionSteps", SSR.steps);
        setMaxAndMid(program, "fxaaSteps", FXAA.steps);
        setMaxAndMid(program, "fxaaThresholds", FXAA.threshold);
        shaders.drawScreen();
    }

    private static void setMaxAndMid(Program program, String uniform, Parameter parameter) {
        program.set(uniform, parameter.at(0), parameter.at(1));
    }

    @Override
    public void close() {
        owner.close();
    }
}
