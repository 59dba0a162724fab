package wattframe.render;

import wattframe.gl.Pipeline;
import wattframe.gl.Program;

/** Fills the G-buffer with the opaque and cut-out surfaces, near ones first. */
final class GeometryPass implements Pass {
    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.WRITE, Pipeline.Blending.REPLACE);
    private static final int MIRRORED_OUTPUT = 1;
    private static final int DEPTH_OUTPUT = 2;
    private static final int RADIANCE_OUTPUT = 3;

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
                (material.isEmissive ? frame.targets.emissiveGeometry : frame.targets.geometry).bind(frame.viewport);
            }
            if (material.programs.get(0) != current) {
                current = material.programs.get(0);
                current.use();
                frame.tally.countFragments(Work.SURFACE_FRAGMENTS);
                frame.tally.alsoCount(Work.TEXTURE_TAPS, material.mapCount());
                frame.tally.alsoCount(Work.TEXTURE_INVOCATIONS, material.mapCount());
                frame.tally.alsoCount(material.alphaTested ? Work.CUT_OUT_INVOCATIONS : Work.SURFACE_INVOCATIONS, 1);
            }
            if (material != bound) {
                bound = material;
                material.bind(current);
                Pipeline.writeStencil(material.stencilMarks);
            }
            Pipeline.drawFaces(material.faces(), drawable.mirrored());
            next = opaque.draw(next, end);
            frame.countDraw(opaque.verticesDrawn());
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

    @Override
    public int referenceSlices() {
        return 8;
    }
}
