package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADING;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;

/** Base shading: the sun and the environment on dielectrics, by the microfacet, Lambert or cheap model. */
public final class ShadingPass implements Pass {
    private final MeshShaders shaders;

    public ShadingPass(MeshShaders shaders) {
        this.shaders = shaders;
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
    public void draw(Frame frame, Slice slice) {
        frame.drawInto(frame.ambientTarget(), slice);
        Pipeline.ACCUMULATE.apply();
        Pipeline.requireStencil(Stencil.DIELECTRIC, Stencil.DIELECTRIC);
        for (Zone zone : frame.zones(SHADING)) {
            Program program = frame.scene
                    .variants
                    .shading
                    .get(SHADING.model(zone.level()))
                    .use(zone);
            frame.scene.variants.bindOcclusion(program);
            frame.targets.bindGBuffer(program);
            frame.scene.environment.bindPrefiltered(program);
            shaders.bindAlbedoTable(program);
            program.bind("shadowMap", frame.shadowMap().texture());
            program.set("shadingEase", SHADING.ease(zone.level()));
            frame.countAmbientPixels(SHADING.pixels, zone);
            zone.draw(program, frame.targets.size);
        }
        frame.countDraws(1, 3);
    }
}
