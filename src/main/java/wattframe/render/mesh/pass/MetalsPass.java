package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.METALS;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;

/** The sun, the lights and the importance-sampled environment on metals. */
public final class MetalsPass implements Pass {
    private final MeshShaders shaders;
    private final StencilMask mask;

    public MetalsPass(MeshShaders shaders) {
        this.shaders = shaders;
        mask = new StencilMask(shaders, Stencil.METAL, "METAL");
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
    public void countDemand(Frame frame) {
        if (isNeeded(frame)) {
            frame.countCells(METALS.passPixels, frame.visible.metal);
        }
    }

    @Override
    public boolean drawsLattices() {
        return true;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        mask.mark(frame, frame.visible.metal, slice);
        frame.drawIntoLattice(frame.ambientTarget(), frame.visible.metal, slice);
        Pipeline.ACCUMULATE.apply();
        mask.require();
        for (Zone zone : frame.zones(METALS)) {
            Program program = frame.scene.variants.metals.use(zone);
            frame.targets.bindGBuffer(program);
            frame.bindLighting(program);
            frame.scene.environment.bindRadiance(program);
            shaders.bindAlbedoTable(program);
            program.set("sampleCount", METALS.samples.at(zone.level()));
            frame.countAmbientPixels(METALS.pixels, zone);
            zone.draw(program, frame.targets.size);
        }
    }
}
