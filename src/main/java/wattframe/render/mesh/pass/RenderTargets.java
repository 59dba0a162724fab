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
import wattframe.render.mesh.gpu.SceneVariants;

/** Everything that one frame draws into. Each is as large as any level needs, so a change allocates nothing. */
public final class RenderTargets implements AutoCloseable {
    static final int CELL_PIXELS = 4;

    private static final int LAYERS = 3;
    private static final int BLOOM_BLOCK = 8;
    private static final int MOST_BLOOM_ROWS = 90;

    public final Size size;
    final Texture colour;
    final Texture normal;
    private final Texture depth;
    private final Texture layers;
    public final Texture radiance;
    public final Texture sparseLight;
    public final Texture mirrored;
    final Texture reflection;
    final Texture reconstructed;
    final Framebuffer geometry;

    /** This has the radiance too, and any layers. */
    final Framebuffer wholeGeometry;

    /** This has the radiance of every rendered pixel, with their depth. */
    public final Framebuffer picture;

    final Framebuffer depthAlone;
    final Framebuffer marks;
    final LightTargets full;
    final LightTargets sparse;
    final Framebuffer traced;
    final Framebuffer reconstruction;
    final RenderTarget contactSamples;
    final RenderTarget contact;
    final RenderTarget behind;
    final RenderTarget bloom;
    final RenderTarget halfBlurredBloom;
    final RenderTarget toneMapped;
    final RenderTarget smoothed;
    public final RenderTarget output;
    private final Gl gl;
    private final Owner owner = new Owner();

    /** Where the lighting passes add their light, and the same with its mirrored part kept apart as well. */
    record LightTargets(Framebuffer alone, Framebuffer withMirrored) {}

    RenderTargets(Gl gl, Size size, SceneVariants variants) {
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
        Size unused = new Size(1, 1);
        layers = owner.own(Texture.layers(gl, "layers", Format.RGBA16, variants.hasLayers ? size : unused, LAYERS));
        wholeGeometry = variants.hasLayers
                ? framebuffer("G-buffer, radiance and layers", colour, normal, radiance, layers, depth)
                : framebuffer("G-buffer and radiance", colour, normal, radiance, depth);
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
        reconstruction = framebuffer("reconstructed light", reconstructed);
        contactSamples = target("contact samples", Format.RG16, size.inBlocksOf(2), Sampling.TEXELS);
        contact = target("contact", Format.R8, size.inBlocksOf(2), Sampling.BILINEAR);
        behind = target(
                "behind", Format.RGBA16F, variants.readsBehind ? size.inBlocksOf(2) : unused, Sampling.TRILINEAR);
        behind.texture().generateMipmaps();
        Size bloomSize = size.inBlocksOf(Math.max(BLOOM_BLOCK, size.height() / MOST_BLOOM_ROWS));
        bloom = target("bloom", Format.RGBA8, bloomSize, Sampling.BILINEAR);
        halfBlurredBloom = target("half-blurred bloom", Format.RGBA8, bloomSize, Sampling.BILINEAR);
        toneMapped = target("tone-mapped", Format.RGBA8, size, Sampling.BILINEAR);
        smoothed = target("smoothed", Format.RGBA8, size, Sampling.BILINEAR);
        output = target("output", Format.RGBA8, size, Sampling.BILINEAR);
    }

    /** Binds what {@code common/gbuffer.glsl} reads. */
    void bindGBuffer(Program program) {
        program.bind("colourBuffer", colour);
        program.bind("normalBuffer", normal);
        program.bind("depthBuffer", depth);
        program.bind("layerBuffers", layers);
    }

    /** Binds what {@code common/lit_picture.glsl} reads. */
    void bindLitPicture(Program program) {
        program.bind("radianceBuffer", radiance);
        program.bind("sparseLightBuffer", sparseLight);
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
