package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADING;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;

/** Adds the light of clear coats and of sheen, by base shading's models. The geometry pass has dimmed the base. */
public final class CoatingPass implements Pass {
    private final MeshShaders shaders;
    private final StencilMask mask;

    public CoatingPass(MeshShaders shaders) {
        this.shaders = shaders;
        mask = new StencilMask(shaders, Stencil.COATED, "COATING");
    }

    @Override
    public PassInfo info() {
        return SHADING.coatingPass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.visible.shows(Stencil.COATED);
    }

    @Override
    public boolean drawsLattices() {
        return true;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        mask.mark(frame, frame.visible.coated, slice);
        frame.drawIntoLattice(frame.lightTargets().alone(), frame.visible.coated, slice);
        Pipeline.ACCUMULATE.apply();
        mask.require();
        for (Zone zone : frame.zones(SHADING)) {
            Program program = ShadingPass.use(frame, shaders, zone, true);
            frame.counter.countFragments(SHADING.coatedPixels);
            frame.alsoCountProbes();
            zone.draw(program, frame.targets.size);
        }
    }
}
