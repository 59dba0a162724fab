package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SSR;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;

/** Screen-space reflections, second half: filters what was found and puts it into the picture. */
public final class ReflectionResolvePass implements Pass {
    private final MeshShaders shaders;

    public ReflectionResolvePass(MeshShaders shaders) {
        this.shaders = shaders;
    }

    @Override
    public PassInfo info() {
        return SSR.resolvePass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.tracesReflections();
    }

    @Override
    public boolean drawsLattices() {
        return true;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        frame.drawIntoLattice(frame.lightTargets().alone(), frame.visible.glossy, slice);
        Pipeline.ACCUMULATE.apply();
        Pipeline.requireStencil(Stencil.GLOSSY);
        for (Zone zone : frame.zones(SSR)) {

            if (SSR.isOn(zone.level())) {
                Program program = frame.scene.variants.reflectionResolve.use(zone);
                frame.targets.bindGBuffer(program);
                shaders.bindAlbedoTable(program);
                program.bind("reflectionBuffer", frame.targets.reflection);
                program.bind("mirroredBuffer", frame.targets.mirrored);
                program.set("reflectionWeight", SSR.weight.at(zone.level()));
                zone.draw(program, frame.targets.size);
            }
        }
    }
}
