package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.FXAA;
import static wattframe.render.mesh.effect.Effects.RESOLUTION;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;

/** Maps radiance to display values. */
public final class ToneMapPass implements Pass {
    private final MeshShaders shaders;

    public ToneMapPass(MeshShaders shaders) {
        this.shaders = shaders;
    }

    @Override
    public PassInfo info() {
        return RESOLUTION.toneMapPass;
    }

    @Override
    public boolean drawsLattices() {
        return true;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        frame.drawOverLattice(frame.toneMapped().framebuffer(), slice);
        Pipeline.OVERWRITE.apply();
        Program program = frame.scene.variants.toneMap(frame.isSparse(), frame.hasFxaa());
        program.use();
        program.bind("radianceBuffer", frame.targets.radiance);
        program.bind("reconstructedBuffer", frame.targets.reconstructed);
        program.bind("bloomBuffer", frame.targets.bloom.texture());
        program.set("bloomWeight", FXAA.strength.at(frame.level(FXAA)));
        shaders.drawScreen();
    }
}
