package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.RESOLUTION;

import wattframe.gl.Framebuffer;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;

/** Stretches a lower resolution over the output, bilinearly. */
public final class UpscalePass implements Pass {
    private final MeshShaders shaders;
    private final Program program;

    public UpscalePass(MeshShaders shaders) {
        this.shaders = shaders;
        program = shaders.screen("upscale.frag");
    }

    @Override
    public PassInfo info() {
        return RESOLUTION.upscalePass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.isScaled();
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        Framebuffer output = frame.targets.output.framebuffer();
        output.bind();
        slice.limitRows(output, output.size());
        Pipeline.OVERWRITE.apply();
        program.use();
        program.bind("displayBuffer", frame.smoothed().texture());
        shaders.drawScreen();
    }
}
