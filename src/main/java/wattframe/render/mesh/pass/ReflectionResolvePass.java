package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SSR;

import java.util.List;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;
import wattframe.render.mesh.gpu.ZonedProgram;

/** Screen-space reflections, second half: filters what was found and puts it into the picture. */
public final class ReflectionResolvePass implements Pass {
    private final MeshShaders shaders;
    private final ZonedProgram oneTap;
    private final ZonedProgram nineTaps;

    public ReflectionResolvePass(MeshShaders shaders) {
        this.shaders = shaders;
        oneTap = new ZonedProgram(shaders, "ssr_resolve.frag", List.of());
        nineTaps = new ZonedProgram(shaders, "ssr_resolve.frag", List.of("NINE_TAPS"));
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
    public void draw(Frame frame, Slice slice) {
        frame.drawInto(frame.targets.lit, frame.visible.glossy, slice);
        Pipeline.ACCUMULATE.apply();
        Pipeline.requireStencil(Stencil.GLOSSY, Stencil.GLOSSY);
        for (Zone zone : frame.zones(SSR)) {

            if (SSR.isOn(zone.level())) {
                Program program = (SSR.filterWidth.at(zone.level()) > 0 ? nineTaps : oneTap).use(zone);
                frame.targets.bindGBuffer(program);
                shaders.bindAlbedoTable(program);
                program.bind("reflectionBuffer", frame.targets.reflection);
                program.bind("mirroredBuffer", frame.targets.mirrored);
                program.set("reflectionWeight", SSR.weight.at(zone.level()));
                program.set("filterWidth", SSR.filterWidth.at(zone.level()));
                zone.draw(program, frame.targets.size);
            }
        }
    }
}
