package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.RESOLUTION;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;

/** Shows the environment wherever no surface was drawn. */
public final class SkyPass implements Pass {
    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.TEST, Pipeline.Blending.REPLACE);

    private final MeshShaders shaders;
    private final Program program;

    public SkyPass(MeshShaders shaders) {
        this.shaders = shaders;
        program = shaders.screen("sky.frag");
    }

    @Override
    public PassInfo info() {
        return RESOLUTION.skyPass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.scene.lighting.environment().visible();
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        frame.drawInto(frame.targets.picture, slice);
        PIPELINE.apply();
        program.use();
        program.bind("backgroundMap", frame.scene.environment.background);
        frame.counter.countFragments(RESOLUTION.skyPixels);
        shaders.drawScreen();
    }
}
