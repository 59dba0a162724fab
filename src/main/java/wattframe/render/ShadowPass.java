package wattframe.render;

import wattframe.gl.Framebuffer;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;

/** Draws the casters' depth as the sun sees it. */
final class ShadowPass implements Pass {
    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.SHADOW, Pipeline.Blending.REPLACE);

    @Override
    public boolean isNeeded(Frame frame) {
        return frame.scene.lighting.sun() != null;
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        Framebuffer map = frame.shadowMap().framebuffer();
        map.bind();
        if (slice.isFirst()) {
            map.clearDepthAndStencil();
            frame.tally.add(Work.SHADOW_MAPS, 1);
        }
        frame.shadow.needed.limit(map, map.size(), Slice.WHOLE);
        // Both faces: a wall that is one sheet must stop the sun from either side.
        PIPELINE.apply();
        DrawList casters = frame.casters.list;
        Program current = null;
        GpuMaterial bound = null;
        int end = slice.end(casters.size());
        int next = slice.start(casters.size());
        while (next < end) {
            GpuMaterial material = casters.get(next).material();
            if (material.shadowProgram != current) {
                current = material.shadowProgram;
                current.use();
                frame.tally.countFragments(Work.SHADOW_FRAGMENTS);
                frame.tally.alsoCount(
                        material.alphaTested ? Work.SHADOW_CUT_OUT_INVOCATIONS : Work.SHADOW_INVOCATIONS, 1);
            }
            if (material.alphaTested && material != bound) {
                bound = material;
                material.bind(current);
            }
            next = casters.draw(next, end);
            frame.tally.add(Work.SHADOW_DRAWS, 1);
            frame.tally.add(Work.SHADOW_VERTICES, casters.verticesDrawn());
        }
    }

    @Override
    public int referenceSlices() {
        return 12;
    }
}
