package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADING;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;

/** Base shading: the sun, the lights and the environment on dielectrics, by one of three models. */
public final class ShadingPass implements Pass {
    private final MeshShaders shaders;
    private final StencilMask mask;

    public ShadingPass(MeshShaders shaders) {
        this.shaders = shaders;
        mask = new StencilMask(shaders, Stencil.DIELECTRIC, "DIELECTRIC");
    }

    @Override
    public PassInfo info() {
        return SHADING.pass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.visible.shows(Stencil.DIELECTRIC);
    }

    @Override
    public void countDemand(Frame frame) {
        if (isNeeded(frame)) {
            frame.countCells(SHADING.passPixels, frame.visible.dielectric);
        }
    }

    @Override
    public boolean drawsLattices() {
        return true;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        mask.mark(frame, frame.visible.dielectric, slice);
        frame.drawIntoLattice(frame.ambientTarget(), frame.visible.dielectric, slice);
        Pipeline.ACCUMULATE.apply();
        mask.require();
        for (Zone zone : frame.zones(SHADING)) {
            Program program = use(frame, shaders, zone, false);
            frame.countAmbientPixels(SHADING.pixels, zone);
            zone.draw(program, frame.targets.size);
        }
    }

    /** Returns the program for a zone's dielectrics or for their coatings, in use and with its inputs bound. */
    static Program use(Frame frame, MeshShaders shaders, Zone zone, boolean ofCoating) {
        Program program = frame.scene.variants.shading(zone.level(), ofCoating).use(zone);
        frame.targets.bindGBuffer(program);
        frame.bindLighting(program);
        frame.scene.environment.bindPrefiltered(program);
        shaders.bindAlbedoTable(program);
        program.bind("contactBuffer", frame.targets.contact.texture());
        program.set("contactWeight", SHADING.contactWeight.at(Math.max(zone.level(), frame.level(SHADING))));
        program.set("shadingEase", SHADING.ease(zone.level()));
        return program;
    }
}
