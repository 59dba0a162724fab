package wattframe.render.splat;

import java.util.List;
import java.util.stream.IntStream;
import wattframe.frame.Blend;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Quads;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Shaders;
import wattframe.gl.Texture;
import wattframe.image.HdrImage;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.PassInfo;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;
import wattframe.scene.splat.Splats;

/**
 * The three passes over one scene, which all its views share. Projecting each splat once, into a texture, spares the
 * four corners of its quad the same work.
 */
final class SplatPasses implements AutoCloseable {
    static final PassInfo PROJECTION =
            PassInfo.of("projection", 0, SplatEffect.SPLATS.id(), SplatEffect.HARMONICS.id());
    /** A slice of the reference projects the splats that it blends. */
    static final PassInfo BLENDING =
            PassInfo.of("blending", 24, SplatEffect.RESOLUTION.id(), SplatEffect.SPLATS.id(), SplatEffect.CUTOFF.id());

    static final PassInfo DISPLAY = PassInfo.of("display", 1).sameOnEveryView();

    static final List<String> SHADER_FILES =
            List.of("splat/project.frag", "splat/blend.vert", "splat/blend.frag", "splat/display.frag");
    static final List<String> CONSTANTS = List.of(
            "PER_ROW " + GpuSplats.PER_ROW,
            "RANK_BITS " + DepthSorter.RANK_BITS,
            "FADE " + Pruning.FADE,
            "DILATION " + Splats.DILATION,
            "JACOBIAN_LIMIT " + Splats.JACOBIAN_LIMIT,
            "HARMONIC_RANGE " + Short.MAX_VALUE * Splats.HARMONIC_STEP);

    /** Splats are display values, which a stop of exposure multiplies by about this root of two. */
    private static final double GAMMA = 2.2;

    private final Owner owner = new Owner();
    private final Shaders shaders;
    private final GpuSplats splats;
    private final Lighting lighting;
    private final Quads quads;
    private final Texture ellipses;
    private final Texture widths;
    private final Texture colours;
    private final Framebuffer projected;
    private final Texture panorama;

    /** This has a program for each number of bands that the scene has. */
    private final List<Program> projections;

    private final Program blending;
    private final Program display;

    /** All that decides one frame. The picture is the part of the view's target that its resolution fills. */
    record Frame(FrameInput input, SplatCamera camera, Blend blend, Size picture) {}

    SplatPasses(Gl gl, Shaders shaders, RankedSplats ranked, Lighting lighting) {
        this.shaders = shaders;
        this.lighting = lighting;
        splats = owner.own(new GpuSplats(gl, ranked));
        quads = owner.own(new Quads(gl));
        Size size = new Size(GpuSplats.PER_ROW, GpuSplats.rowsFor(ranked.count));
        ellipses = owner.own(Texture.blank(gl, "splat ellipses", Format.RGBA32F, size, Sampling.TEXELS));
        widths = owner.own(Texture.blank(gl, "splat widths", Format.R32F, size, Sampling.TEXELS));
        colours = owner.own(Texture.blank(gl, "shaded splats", Format.RGBA16F, size, Sampling.TEXELS));
        projected = owner.own(Framebuffer.of(gl, "projected splats", ellipses, widths, colours));
        projections = IntStream.rangeClosed(0, ranked.splats.bands())
                .mapToObj(bands -> shaders.screen("splat/project.frag", "BANDS " + bands))
                .toList();
        blending = shaders.program("splat/blend.vert", "splat/blend.frag", List.of());

        boolean showsPanorama = lighting.environment().background() == Environment.Background.PANORAMA;
        HdrImage radiance = showsPanorama ? lighting.environment().radiance() : HdrImage.uniform(0);
        panorama = owner.own(Texture.of(
                gl,
                "panorama",
                Format.RGB9_E5,
                new Size(radiance.width(), radiance.height()),
                radiance.rgb(),
                new Sampling(Sampling.Filter.BILINEAR, Sampling.Wrap.REPEAT, Sampling.Wrap.CLAMP)));
        display = showsPanorama
                ? shaders.screen(
                        "splat/display.frag", "PANORAMA", lighting.toneMap().name())
                : shaders.screen("splat/display.frag");
    }

    /** Projects some rows of an order, of which the texture has the entries. */
    void project(Frame frame, Texture entries, float keptShare, int firstRow, int endRow) {
        double bands = SplatEffect.HARMONICS.at(frame.blend());
        Program program = projections.get(Math.min(projections.size() - 1, (int) Math.ceil(bands)));
        projected.bind(0, firstRow, GpuSplats.PER_ROW, endRow - firstRow);
        Pipeline.OVERWRITE.apply();
        program.use();
        splats.bindTo(program);
        frame.camera().setOn(program);
        program.bind("entries", entries);
        program.set("keptShare", keptShare);
        program.set("bands", (float) bands);
        program.set("pictureSize", frame.picture().width(), frame.picture().height());
        program.set("cutoff", (float) SplatEffect.CUTOFF.at(frame.blend()));
        shaders.drawScreen();
    }

    /** Lays some of the splats last projected over those before them. */
    void blend(Frame frame, RenderTarget target, int start, int end) {
        target.framebuffer().bind(frame.picture());
        Pipeline.OVER.apply();
        blending.use();
        blending.bind("ellipses", ellipses);
        blending.bind("widths", widths);
        blending.bind("colours", colours);
        blending.set("pictureSize", frame.picture().width(), frame.picture().height());
        blending.set("cutoff", (float) SplatEffect.CUTOFF.at(frame.blend()));
        quads.draw(start, end);
    }

    /** Stretches the blended splats over the output, in front of the background. */
    void display(Frame frame, Texture blended, RenderTarget output) {
        Size size = output.size();
        double stops = lighting.exposureStops() + frame.input().exposureStops();
        output.framebuffer().bind();
        Pipeline.OVERWRITE.apply();
        display.use();
        display.bind("blended", blended);
        display.bind("panorama", panorama);
        display.set("pictureSize", frame.picture().width(), frame.picture().height());
        display.set("outputSize", size.width(), size.height());
        display.set("splatGain", (float) Math.pow(2, stops / GAMMA));
        display.set("panoramaGain", (float) (Math.pow(2, stops)
                * lighting.exposure()
                * lighting.environment().intensity()));
        SplatCamera.inWorld(frame.input(), size).setOn(display);
        shaders.drawScreen();
    }

    @Override
    public void close() {
        owner.close();
    }
}
