package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.RESOLUTION;
import static wattframe.render.mesh.effect.Effects.SHADING;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.DrawList;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuMaterial;
import wattframe.render.mesh.gpu.MeshShaders;

/** Forward-shades the blended surfaces, far ones first. */
public final class BlendedPass implements Pass {

    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.TEST, Pipeline.Blending.PREMULTIPLIED);

    private final MeshShaders shaders;
    private final Program copy;

    public BlendedPass(MeshShaders shaders) {
        this.shaders = shaders;
        copy = shaders.screen("behind.frag");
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
        if (slice.isFirst() && frame.visible.readsBehind()) {
            copyPicture(frame);
        }
        frame.drawInto(frame.targets.picture, slice);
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
            program.bind("behindBuffer", frame.targets.behind.texture());
            frame.bindLighting(program);
            frame.pose.bind(program, frame.visible.blended.drawableAt(i));

            if (material.source.doubleSided()) {
                drawSide(frame, i, Pipeline.Faces.BACK);
            }
            drawSide(frame, i, Pipeline.Faces.FRONT);
        }
    }

    private void copyPicture(Frame frame) {
        RenderTarget behind = frame.targets.behind;
        behind.framebuffer().bind();
        Pipeline.OVERWRITE.apply();
        copy.use();
        frame.targets.bindLitPicture(copy);
        copy.set("behindSize", behind.size().width(), behind.size().height());
        shaders.drawScreen();
        behind.texture().generateMipmaps();
        frame.counter.add(SHADING.behindPixels, behind.size().pixels());
    }

    private static void drawSide(Frame frame, int position, Pipeline.Faces faces) {
        DrawList blended = frame.visible.blended;
        Pipeline.drawFaces(faces, blended.get(position).mirrored());
        blended.draw(position, position + 1);
        frame.counter.add(RESOLUTION.draws, 1);
        frame.counter.add(
                RESOLUTION.poseReads,
                (double) frame.pose.readsPerVertex(blended.drawableAt(position)) * blended.verticesDrawn());
    }
}
