package wattframe.render.mesh.pass;

import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Size;

/** Everything that one frame draws into. Each is as large as any level needs, so a change allocates nothing. */
public final class RenderTargets implements AutoCloseable {
    static final int CELL_PIXELS = 4;

    public final Size size;
    final Texture colour;
    final Texture normal;
    private final Texture depth;
    public final Texture radiance;
    public final Texture sparseLight;
    public final Texture mirrored;
    final Texture reflection;
    final Texture reconstructed;
    final Framebuffer geometry;
    final Framebuffer emissiveGeometry;
    /** This has the radiance of every rendered pixel, with their depth. */
    public final Framebuffer picture;

    final Framebuffer depthAlone;
    final Framebuffer marks;
    final LightTargets full;
    final LightTargets sparse;
    final Framebuffer traced;
    final Framebuffer reconstruction;
    final RenderTarget toneMapped;
    final RenderTarget smoothed;
    public final RenderTarget output;
    private final Gl gl;
    private final Owner owner = new Owner();

    /** Where the lighting passes add their light, and the same with its mirrored part kept apart as well. */
    record LightTargets(Framebuffer alone, Framebuffer withMirrored) {}

    RenderTargets(Gl gl, Size size) {
        this.gl = gl;
        this.size = size;
        colour = texels("colour", Format.RGBA8);
        normal = texels("normal", Format.RGBA16);
        depth = texels("depth", Format.DEPTH24_STENCIL8);
        radiance = texels("radiance", Format.RGBA16F);
        sparseLight = texels("sparse light", Format.RGBA16F);
        mirrored = texels("mirrored", Format.RGBA16F);
        reflection = texels("reflection", Format.RGBA16F);
        // The lattice has a stencil of its own, since OpenGL 4.1 cannot read the attachment that it is testing.
        Texture stencil = texels("lattice stencil", Format.DEPTH24_STENCIL8);
        geometry = framebuffer("G-buffer", colour, normal, depth);
        emissiveGeometry = framebuffer("G-buffer and radiance", colour, normal, radiance, depth);
        picture = framebuffer("picture", radiance, depth);
        depthAlone = framebuffer("depth", depth);
        marks = framebuffer("marks", stencil);
        full = lightTargets(radiance, stencil);
        sparse = lightTargets(sparseLight, stencil);
        // Frames that light every pixel read this with a weight of zero, and new storage may hold NaN.
        sparse.alone().bind();
        sparse.alone().clearColour(0);
        traced = framebuffer("traced", reflection, stencil);
        reconstructed =
                owner.own(Texture.layers(gl, "reconstructed light", Format.RGBA16F, size.inBlocksOf(2), CELL_PIXELS));
        reconstruction = owner.own(Framebuffer.ofLayers(gl, reconstructed, CELL_PIXELS));
        toneMapped = target("tone-mapped", Format.RGBA8, size, Sampling.BILINEAR);
        smoothed = target("smoothed", Format.RGBA8, size, Sampling.BILINEAR);
        output = target("output", Format.RGBA8, size, Sampling.BILINEAR);
    }

    /** Binds what {@code common/gbuffer.glsl} reads. */
    void bindGBuffer(Program program) {
        program.bind("colourBuffer", colour);
        program.bind("normalBuffer", normal);
        program.bind("depthBuffer", depth);
    }

    private LightTargets lightTargets(Texture light, Texture stencil) {
        return new LightTargets(
                framebuffer("light", light, stencil), framebuffer("light and mirrored", light, mirrored, stencil));
    }

    private Framebuffer framebuffer(String label, Texture... textures) {
        return owner.own(Framebuffer.of(gl, label, textures));
    }

    private Texture texels(String label, Format format) {
        return owner.own(Texture.blank(gl, label, format, size, Sampling.TEXELS));
    }

    private RenderTarget target(String label, Format format, Size extent, Sampling sampling) {
        return owner.own(RenderTarget.create(gl, label, format, extent, sampling));
    }

    @Override
    public void close() {
        owner.close();
    }
}
