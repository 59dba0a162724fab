package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.RESOLUTION;

import wattframe.gl.Framebuffer;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;

/** Finds the light of the unlit pixels from the lit ones, under the guidance of the G-buffer. The tone map adds it. */
public final class ReconstructionPass implements Pass {
    private final MeshShaders shaders;
    private final Program program;

    public ReconstructionPass(MeshShaders shaders) {
        this.shaders = shaders;
        program = shaders.screen("reconstruct.frag");
    }

    @Override
    public PassInfo info() {
        return RESOLUTION.reconstructionPass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.isSparse();
    }

    @Override
    public void countDemand(Frame frame) {
        frame.counter.add(
                RESOLUTION.surfacePixels, (double) frame.visible.surfaces.share() * frame.renderSize.pixels());
    }

    @Override
    public boolean drawsLattices() {
        return true;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        Framebuffer target = frame.targets.reconstruction;
        if (slice.isFirst() && frame.visible.surfaces.share() < 1) {
            target.bind();
            for (int layer = 0; layer < RenderTargets.CELL_PIXELS; layer++) {
                target.clearColour(layer);
            }
        }
        frame.drawIntoLattice(target, frame.visible.surfaces, slice);
        Pipeline.OVERWRITE.apply();
        program.use();
        frame.targets.bindGBuffer(program);
        program.bind("sparseLightBuffer", frame.targets.sparseLight);
        shaders.drawScreen();
    }
}
