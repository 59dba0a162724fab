package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.FXAA;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;

/** Gathers and blurs the light that is too bright to show. The tone map adds it. */
public final class BloomPass implements Pass {
    /** The taps of the blur lie this share of the picture's height apart. */
    private static final float TAP_SPACING = 1f / 90;

    private final MeshShaders shaders;
    private final Program gather;
    private final Program blur;

    public BloomPass(MeshShaders shaders) {
        this.shaders = shaders;
        gather = shaders.screen("bloom.frag");
        blur = shaders.screen("bloom.frag", "BLUR");
    }

    @Override
    public PassInfo info() {
        return FXAA.bloomPass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.hasFxaa();
    }

    @Override
    public void countDemand(Frame frame) {
        frame.counter.add(FXAA.bloomTexels, frame.targets.bloom.size().pixels());
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        RenderTargets targets = frame.targets;
        Pipeline.OVERWRITE.apply();
        gather.use();
        targets.bindLitPicture(gather);
        fill(targets.bloom, gather);
        blur.use();
        blur.bind("bloomBuffer", targets.bloom.texture());
        blur.set("blurStep", TAP_SPACING / targets.size.aspect(), 0);
        fill(targets.halfBlurredBloom, blur);
        blur.bind("bloomBuffer", targets.halfBlurredBloom.texture());
        blur.set("blurStep", 0, TAP_SPACING);
        fill(targets.bloom, blur);
    }

    private void fill(RenderTarget target, Program program) {
        target.framebuffer().bind();
        program.set("bloomSize", target.size().width(), target.size().height());
        shaders.drawScreen();
    }
}
