package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.METALS;
import static wattframe.render.mesh.effect.Effects.SHADING;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import wattframe.gl.Geometry;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.Clusters;
import wattframe.render.mesh.gpu.GpuMesh;
import wattframe.render.mesh.gpu.LightVolume;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Stencil;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;

/** Point and spot lights, each drawn as a ball around its reach. Metals keep their highlights at every level. */
public final class LightsPass implements Pass, AutoCloseable {
    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.BEHIND, Pipeline.Blending.ADD);
    // The facets must clear the unit sphere.
    private static final Mesh BALL = Shapes.sphere(1.2f, 8);

    private final MeshShaders shaders;
    private final List<Program> dielectricPrograms;
    private final Program metalProgram;
    private final Owner owner = new Owner();
    private final Geometry ball;
    private final float[] packed = new float[LightVolume.FLOATS];

    public LightsPass(Gl gl, MeshShaders shaders) {
        this.shaders = shaders;
        dielectricPrograms = shaders.perShadingModel("light.vert", "light.frag", List.of());
        metalProgram = shaders.program("light.vert", "light.frag", List.of("SHADING 0", "METAL"));
        GpuMesh mesh = owner.own(new GpuMesh(gl, "light volume", BALL, Clusters.whole(BALL)));
        ball = owner.own(new Geometry(gl, mesh.buffers, List.of(new Matrix4f())));
    }

    @Override
    public PassInfo info() {
        return SHADING.lightsPass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return !frame.visible.lights.isEmpty();
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        frame.drawInto(frame.targets.lit, slice);
        PIPELINE.apply();
        // The far side is in view even when the camera is inside the ball.
        Pipeline.drawFaces(Pipeline.Faces.BACK, false);
        int lights = frame.visible.lights.size();
        if (frame.visible.shows(Stencil.DIELECTRIC)) {
            frame.counter.countFragments(SHADING.lightFragments);
            drawLights(frame, dielectricPrograms.get(SHADING.model(frame.level(SHADING))), Stencil.DIELECTRIC);
            frame.countDraws(lights, BALL.indices().length);
        }
        if (frame.visible.shows(Stencil.METAL)) {
            frame.drawInto(frame.targets.lit, frame.visible.metal, slice);
            frame.counter.countFragments(METALS.lightFragments);
            drawLights(frame, metalProgram, Stencil.METAL);
            frame.counter.add(METALS.draws, lights);
            frame.counter.add(METALS.vertices, lights * BALL.indices().length);
        }
    }

    private void drawLights(Frame frame, Program program, int mark) {
        frame.counter.alsoCount(SHADING.lightInvocations, 1);
        Pipeline.requireStencil(mark, mark);
        program.use();
        program.set("shadingEase", SHADING.ease(frame.level(SHADING)));
        frame.targets.bindGBuffer(program);
        shaders.bindAlbedoTable(program);
        Vector3fc eye = frame.view.eye;
        for (int i = 0; i < frame.visible.lights.size(); i++) {
            LightVolume volume = frame.visible.lights.get(i);
            Vector3fc centre = volume.centre();
            volume.pack(eye, frame.scene.lighting.exposure(), packed, 0);
            program.setVec4Array("light", packed);
            program.set(
                    "centreAndRadius",
                    centre.x() - eye.x(),
                    centre.y() - eye.y(),
                    centre.z() - eye.z(),
                    volume.radius());
            ball.draw(BALL.indices().length);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
