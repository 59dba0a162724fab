package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.FXAA;

import java.util.List;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.Zone;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.ZonedProgram;

/** Smooths stair-stepped edges. */
public final class FxaaPass implements Pass {
    private final ZonedProgram smooth;
    private final ZonedProgram copy;

    public FxaaPass(MeshShaders shaders) {
        smooth = new ZonedProgram(shaders, "fxaa.frag", List.of());
        copy = new ZonedProgram(shaders, "fxaa.frag", List.of("OFF"));
    }

    @Override
    public PassInfo info() {
        return FXAA.pass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.hasFxaa();
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        frame.drawInto(frame.smoothed().framebuffer(), slice);
        Pipeline pipeline = Pipeline.OVERWRITE;
        for (Zone zone : frame.zones(FXAA)) {
            pipeline.apply();
            pipeline = Pipeline.OVER;
            Program program = (FXAA.isOn(zone.level()) ? smooth : copy).use(zone);
            program.bind("displayBuffer", frame.toneMapped().texture());
            program.set("searchSteps", FXAA.steps.at(zone.level()));
            program.set("edgeThreshold", FXAA.threshold.at(zone.level()));
            program.set("strength", FXAA.strength.at(zone.level()));
            frame.counter.countFragments(FXAA.pixels, zone);
            zone.draw(program, frame.targets.size);
        }
    }
}
