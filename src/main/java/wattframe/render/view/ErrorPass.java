package wattframe.render.view;

import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Readback;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Shaders;
import wattframe.image.Size;

/** Computes the image error between a frozen copy of one picture and the reference. */
final class ErrorPass implements AutoCloseable {
    private static final int BLOCK = 16;

    private final Shaders shaders;
    private final Owner owner = new Owner();
    private final Program program;
    private final RenderTarget frozen;
    private final RenderTarget sums;
    private final Readback readback;

    ErrorPass(Gl gl, Shaders shaders, Size size) {
        this.shaders = shaders;
        program = shaders.screen("error.frag", "BLOCK " + BLOCK);
        frozen = owner.own(RenderTarget.create(gl, "frozen picture", Format.RGBA8, size, Sampling.TEXELS));
        sums = owner.own(RenderTarget.create(gl, "error sums", Format.R32F, size.inBlocksOf(BLOCK), Sampling.TEXELS));
        readback = owner.own(new Readback(gl, "error sums", sums.size()));
    }

    void freeze(RenderTarget picture) {
        picture.copyTo(frozen);
    }

    void compareWith(RenderTarget reference) {
        sums.framebuffer().bind();
        Pipeline.OVERWRITE.apply();
        program.use();
        program.bind("bestPicture", reference.texture());
        program.bind("otherPicture", frozen.texture());
        shaders.drawScreen();
        readback.request(sums.framebuffer());
    }

    boolean isReady() {
        return readback.isReady();
    }

    /** Waits for the GPU unless {@link #isReady}. */
    double collect() {
        readback.collect();
        return readback.sum(0) / frozen.size().pixels();
    }

    @Override
    public void close() {
        owner.close();
    }
}
