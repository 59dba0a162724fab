package wattframe.render.mesh.pass;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.mesh.cull.ScissorRect;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;

/** Finds the lattice's cells that one lighting pass has work in, and then limits that pass to them. */
final class StencilMask {
    private final MeshShaders shaders;
    private final Program program;
    private final int bit;

    /** The define picks the test in {@code mark.frag}. */
    StencilMask(MeshShaders shaders, int bit, String define) {
        this.shaders = shaders;
        this.bit = bit;
        program = shaders.screen("mark.frag", define);
    }

    void mark(Frame frame, ScissorRect rectangle, Slice slice) {
        frame.drawIntoLattice(frame.targets.marks, rectangle, slice);
        Pipeline.OVERWRITE.apply();
        Pipeline.writeStencil(bit);
        program.use();
        frame.targets.bindGBuffer(program);
        shaders.drawScreen();
    }

    /** It follows the pass's own pipeline, which resets the stencil test. */
    void require() {
        Pipeline.requireStencil(bit);
    }
}
