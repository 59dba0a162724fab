package wattframe.render.mesh.pass;

import java.util.List;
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
    public final Size size;
    final Texture colour;
    final Texture normal;
    final Texture depth;
    public final Texture radiance;
    public final Texture mirrored;
    final Texture reflection;
    final Framebuffer geometry;
    final Framebuffer emissiveGeometry;
    public final Framebuffer lit;
    final Framebuffer litAndMirrored;
    final Framebuffer traced;
    final List<RenderTarget> shadowMaps;
    final RenderTarget toneMapped;
    final RenderTarget smoothed;
    public final RenderTarget output;
    private final Gl gl;
    private final Owner owner = new Owner();

    RenderTargets(Gl gl, Size size, List<Integer> shadowMapSizes) {
        this.gl = gl;
        this.size = size;
        colour = texels("colour", Format.RGBA8);
        normal = texels("normal", Format.RGBA16);
        // A copy of depth, because OpenGL 4.1 cannot read the attachment whose stencil it is testing.
        depth = texels("view depth", Format.R32F);
        radiance = texels("radiance", Format.RGBA16F);
        mirrored = texels("mirrored", Format.RGBA16F);
        reflection = texels("reflection", Format.RGBA16F);
        Texture depthStencil = texels("depth and stencil", Format.DEPTH24_STENCIL8);
        geometry = owner.own(Framebuffer.of(gl, "G-buffer", colour, normal, depth, depthStencil));
        emissiveGeometry =
                owner.own(Framebuffer.of(gl, "G-buffer and radiance", colour, normal, depth, radiance, depthStencil));
        lit = owner.own(Framebuffer.of(gl, "lit", radiance, depthStencil));
        litAndMirrored = owner.own(Framebuffer.of(gl, "lit and mirrored", radiance, mirrored, depthStencil));
        traced = owner.own(Framebuffer.of(gl, "traced", reflection, depthStencil));
        shadowMaps = shadowMapSizes.stream()
                .map(edge -> target("shadow map", Format.DEPTH16, new Size(edge, edge), Sampling.SHADOW))
                .toList();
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
