package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.RESOLUTION;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;

/** Shows the environment or the backdrop wherever no surface was drawn. */
public final class SkyPass implements Pass {
    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.TEST, Pipeline.Blending.REPLACE);

    private final MeshShaders shaders;
    private final Program panorama;
    private final Program backdrop;

    public SkyPass(MeshShaders shaders) {
        this.shaders = shaders;
        panorama = shaders.screen("sky.frag");
        backdrop = shaders.screen("sky.frag", "BACKDROP");
    }

    @Override
    public PassInfo info() {
        return RESOLUTION.skyPass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.scene.lighting.environment().background() != Environment.Background.BLACK;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        frame.drawInto(frame.targets.picture, slice);
        PIPELINE.apply();
        Lighting lighting = frame.scene.lighting;
        Program program = frame.groundShadow.exists() ? backdrop : panorama;
        program.use();
        frame.groundShadow.bind(program);
        program.set(
                "backdropIntensity",
                lighting.exposure() * lighting.environment().intensity());
        program.bind("backgroundMap", frame.scene.environment.background);
        frame.counter.countFragments(RESOLUTION.skyPixels);
        shaders.drawScreen();
    }
}
