package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.RESOLUTION;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.DrawList;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuMaterial;

/** Fills the G-buffer with the opaque and cut-out surfaces, near ones first. */
public final class GeometryPass implements Pass {
    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.WRITE, Pipeline.Blending.REPLACE);
    private static final int MIRRORED_OUTPUT = 1;
    private static final int DEPTH_OUTPUT = 2;
    private static final int RADIANCE_OUTPUT = 3;

    @Override
    public PassInfo info() {
        return RESOLUTION.geometryPass;
    }

    @Override
    public void countDemand(Frame frame) {
        frame.counter.add(RESOLUTION.frames, 1);
        frame.counter.add(RESOLUTION.outputPixels, frame.targets.size.pixels());
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        if (slice.isFirst()) {
            clear(frame);
        }

        PIPELINE.apply();
        DrawList opaque = frame.visible.opaque;
        Program current = null;
        GpuMaterial bound = null;
        int end = slice.end(opaque.size());
        int next = slice.start(opaque.size());
        while (next < end) {
            Drawable drawable = opaque.get(next);
            GpuMaterial material = drawable.material();
            if (bound == null || bound.isEmissive != material.isEmissive) {
                (material.isEmissive ? frame.targets.emissiveGeometry : frame.targets.geometry).bind(frame.renderSize);
            }
            if (material.programs.get(0) != current) {
                current = material.programs.get(0);
                current.use();
                frame.counter.countFragments(RESOLUTION.surfaceFragments);
                frame.counter.alsoCount(RESOLUTION.textureTaps, material.mapCount());
                frame.counter.alsoCount(RESOLUTION.textureInvocations, material.mapCount());
                frame.counter.alsoCount(
                        material.alphaTested ? RESOLUTION.cutOutInvocations : RESOLUTION.surfaceInvocations, 1);
            }
            if (material != bound) {
                bound = material;
                material.bind(current);
                Pipeline.writeStencil(material.stencilMarks);
            }
            Pipeline.drawFaces(material.faces(), drawable.mirrored());
            next = opaque.draw(next, end);
            frame.countDraws(1, opaque.verticesDrawn());
        }
    }

    // Colour and normal need no clearing: nothing reads them where no surface was drawn.
    private static void clear(Frame frame) {
        RenderTargets targets = frame.targets;
        if (frame.tracesReflections()) {
            targets.litAndMirrored.bind();
            targets.litAndMirrored.clearColour(MIRRORED_OUTPUT);
        }
        targets.emissiveGeometry.bind();
        targets.emissiveGeometry.clearDepthAndStencil();
        targets.emissiveGeometry.clearColour(DEPTH_OUTPUT);
        targets.emissiveGeometry.clearColour(RADIANCE_OUTPUT);
    }
}
