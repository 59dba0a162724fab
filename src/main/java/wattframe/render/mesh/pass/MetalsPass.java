package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.METALS;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;

/** The sun and the environment on metals, by importance sampling. */
public final class MetalsPass implements Pass {
    private final MeshShaders shaders;

    public MetalsPass(MeshShaders shaders) {
        this.shaders = shaders;
    }

    @Override
    public PassInfo info() {
        return METALS.pass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.visible.shows(Stencil.METAL);
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        frame.drawInto(frame.ambientTarget(), frame.visible.metal, slice);
        Pipeline.ACCUMULATE.apply();
        Pipeline.requireStencil(Stencil.METAL, Stencil.METAL);
        for (Zone zone : frame.zones(METALS)) {
            Program program = frame.scene.variants.metals.use(zone);
            frame.scene.variants.bindOcclusion(program);
            frame.targets.bindGBuffer(program);
            frame.scene.environment.bindRadiance(program);
            shaders.bindAlbedoTable(program);
            program.bind("shadowMap", frame.shadowMap().texture());
            program.set("sampleCount", METALS.samples.at(zone.level()));
            frame.countAmbientPixels(METALS.pixels, zone);
            zone.draw(program, frame.targets.size);
        }
        frame.counter.add(METALS.passPixels, (double) frame.visible.metal.share() * frame.renderSize.pixels());
        frame.counter.add(METALS.draws, 1);
        frame.counter.add(METALS.vertices, 3);
    }
}
