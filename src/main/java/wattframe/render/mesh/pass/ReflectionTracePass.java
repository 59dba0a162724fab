package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SSR;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.SceneVariants;
import wattframe.render.mesh.gpu.Stencil;

/** Screen-space reflections, first half: finds what each glossy pixel mirrors. */
public final class ReflectionTracePass implements Pass {

    private final StencilMask mask;

    public ReflectionTracePass(MeshShaders shaders) {
        mask = new StencilMask(shaders, Stencil.GLOSSY, "GLOSSY");
    }

    @Override
    public PassInfo info() {
        return SSR.tracePass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.tracesReflections();
    }

    @Override
    public void countDemand(Frame frame) {
        frame.countCells(SSR.passPixels, frame.visible.glossy);
    }

    @Override
    public boolean drawsLattices() {
        return true;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        boolean besideSparse = frame.lattice.firstColumn() > 0;
        if (slice.isFirst() && !besideSparse) {
            frame.targets.traced.bind();
            frame.targets.traced.clearColour(0);
        }
        mask.mark(frame, frame.visible.glossy, slice);
        frame.drawIntoLattice(frame.targets.traced, frame.visible.glossy, slice);
        if (besideSparse) {
            frame.showWholePicture();
        }
        Pipeline.OVERWRITE.apply();
        mask.require();
        for (Zone zone : frame.zones(SSR)) {
            if (SSR.isOn(zone.level())) {
                SceneVariants variants = frame.scene.variants;
                Program program =
                        (besideSparse ? variants.reflectionTraceBesideSparse : variants.reflectionTrace).use(zone);
                frame.targets.bindGBuffer(program);
                frame.targets.bindLitPicture(program);
                program.set("stepCount", 4f * Math.round(SSR.steps.at(zone.level()) / 4));
                frame.counter.countFragments(SSR.glossyPixels, zone);
                zone.draw(program, frame.targets.size);
            }
        }
    }
}
