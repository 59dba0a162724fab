package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.SHADOWS;

import wattframe.gl.Framebuffer;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.DrawList;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.GpuMaterial;

/** Draws the casters' depth as the sun sees it. */
public final class ShadowPass implements Pass {
    private static final Pipeline PIPELINE = new Pipeline(Pipeline.Depth.SHADOW, Pipeline.Blending.REPLACE);

    @Override
    public PassInfo info() {
        return SHADOWS.pass;
    }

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
            frame.counter.add(SHADOWS.maps, 1);
        }
        frame.shadow.needed.limit(map, map.size(), Slice.WHOLE);
        // Both faces are drawn, since a wall that is one sheet must stop the sun from either side.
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
                frame.counter.countFragments(SHADOWS.fragments);
                frame.counter.alsoCount(material.alphaTested ? SHADOWS.cutOutInvocations : SHADOWS.invocations, 1);
            }
            if (material.alphaTested && material != bound) {
                bound = material;
                material.bind(current);
            }
            next = casters.draw(next, end);
            frame.counter.add(SHADOWS.draws, 1);
            frame.counter.add(SHADOWS.vertices, casters.verticesDrawn());
        }
    }
}
