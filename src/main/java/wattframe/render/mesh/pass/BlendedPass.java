package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADING;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuMaterial;
import wattframe.render.mesh.gpu.LightVolume;
import wattframe.render.mesh.gpu.MeshShaders;

/** Forward-shades the blended surfaces, far ones first. */
public final class BlendedPass implements Pass {

    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.TEST, Pipeline.Blending.PREMULTIPLIED);

    private final MeshShaders shaders;
    private final float[] packedLights = new float[MeshShaders.MAX_FORWARD_LIGHTS * LightVolume.FLOATS];

    public BlendedPass(MeshShaders shaders) {
        this.shaders = shaders;
    }

    @Override
    public PassInfo info() {
        return SHADING.blendedPass;
    }

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.visible.blended.size() > 0;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        frame.drawInto(frame.targets.lit, slice);
        PIPELINE.apply();
        frame.counter.countFragments(SHADING.blendedFragments);
        for (int i = 0; i < frame.visible.blended.size(); i++) {
            Drawable drawable = frame.visible.blended.get(i);
            GpuMaterial material = drawable.material();
            Program program = material.programs.get(SHADING.model(frame.level(SHADING)));
            program.use();
            material.bind(program);
            program.set("shadingEase", SHADING.ease(frame.level(SHADING)));
            frame.scene.environment.bindPrefiltered(program);
            shaders.bindAlbedoTable(program);
            program.bind("shadowMap", frame.shadowMap().texture());
            program.set("lightCount", packLightsThatReach(drawable, frame));
            program.setVec4Array("lights", packedLights);

            if (material.source.doubleSided()) {
                drawSide(frame, drawable, Pipeline.Faces.BACK);
            }
            drawSide(frame, drawable, Pipeline.Faces.FRONT);
        }
    }

    private static void drawSide(Frame frame, Drawable drawable, Pipeline.Faces faces) {
        Pipeline.drawFaces(faces, drawable.mirrored());
        drawable.geometry().draw(drawable.vertices());
        frame.countDraws(1, drawable.vertices());
    }

    private int packLightsThatReach(Drawable drawable, Frame frame) {
        int count = 0;
        for (int i = 0; i < frame.visible.lights.size() && count < MeshShaders.MAX_FORWARD_LIGHTS; i++) {
            LightVolume volume = frame.visible.lights.get(i);
            if (drawable.bounds().distanceTo(volume.centre()) < volume.radius()) {
                volume.pack(
                        frame.view.eye, frame.scene.lighting.exposure(), packedLights, LightVolume.FLOATS * count++);
            }
        }
        return count;
    }
}
