package wattframe.render.mesh.pass;

import static wattframe.render.mesh.effect.Effects.RESOLUTION;

import java.util.List;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import wattframe.gl.Geometry;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.Query;
import wattframe.gl.VertexBuffers;
import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.DrawList;
import wattframe.render.mesh.cull.OcclusionCuller;
import wattframe.render.mesh.cull.Slice;
import wattframe.render.mesh.gpu.Drawable;
import wattframe.render.mesh.gpu.GpuMaterial;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;

/** Fills the G-buffer with the opaque and cut-out surfaces: near ones first, and the probably hidden ones last. */
public final class GeometryPass implements Pass, AutoCloseable {
    private static final Pipeline SURFACES = new Pipeline(Pipeline.Depth.WRITE, Pipeline.Blending.REPLACE);
    private static final Pipeline BOXES = new Pipeline(Pipeline.Depth.TEST, Pipeline.Blending.REPLACE);
    private static final Mesh BOX = Shapes.box(1, 1, 1);
    private static final int MIRRORED_OUTPUT = 1;
    private static final int NORMAL_OUTPUT = 1;
    private static final int RADIANCE_OUTPUT = 2;

    private final Owner owner = new Owner();
    private final Program boxProgram;
    private final Geometry box;
    private @Nullable GpuMaterial bound;
    private float boundCoarseness;

    public GeometryPass(Gl gl, MeshShaders shaders) {
        boxProgram = shaders.program("box.vert", "depth.frag", List.of());
        List<VertexBuffers.Attribute> corners = List.of(new VertexBuffers.Attribute(3, BOX.positions()));
        VertexBuffers buffers = owner.own(new VertexBuffers(gl, "box", corners, BOX.indices()));
        box = owner.own(new Geometry(gl, buffers, List.of(new Matrix4f())));
    }

    @Override
    public PassInfo info() {
        return RESOLUTION.geometryPass;
    }

    @Override
    public void countDemand(Frame frame) {
        frame.counter.add(RESOLUTION.frames, 1);
        frame.counter.add(RESOLUTION.outputPixels, frame.targets.size.pixels());
        for (int level = 0; level < RESOLUTION.vertices.size(); level++) {
            frame.counter.add(RESOLUTION.vertices.get(level), frame.visible.detail.verticesByLevel[level]);
        }
    }

    @Override
    public void draw(Frame frame, Slice slice) {
        if (slice.isFirst()) {
            clear(frame);
        }
        DrawList opaque = frame.visible.opaque;
        SURFACES.apply();
        bound = null;
        int end = slice.end(opaque.size());
        for (int next = slice.start(opaque.size()); next < end; ) {
            // Emissive surfaces come last, so the rest need not write radiance to cover it.
            boolean whole = opaque.get(next).material().writesAllTargets;
            if (bound == null || bound.writesAllTargets != whole) {
                // Conditional draws do write it, so a view's first frame, which may be a warm-up, compiles them too.
                (whole || frame.isNew ? frame.targets.wholeGeometry : frame.targets.geometry).bind(frame.renderSize);
            }
            int reads = frame.pose.readsPerVertex(opaque.drawableAt(next));
            next = draw(frame, opaque, next, end);
            frame.counter.add(RESOLUTION.poseReads, (double) reads * opaque.verticesDrawn());
            frame.counter.add(RESOLUTION.draws, 1);
        }
        if (slice.isLast()) {
            testBoxes(frame);
            drawThoseThatShow(frame);
            frame.occlusion.end();
            frame.isNew = false;
        }
    }

    private void testBoxes(Frame frame) {
        frame.counter.stopCounting();
        frame.targets.depthAlone.bind(frame.renderSize);
        BOXES.apply();
        Pipeline.drawFaces(Pipeline.Faces.FRONT, false);
        boxProgram.use();
        for (int i = 0; i < frame.occlusion.testCount(); i++) {
            OcclusionCuller.Test test = frame.occlusion.test(i);
            boxProgram.set("low", test.low);
            boxProgram.set("high", test.high);
            test.query.begin();
            box.draw(0, BOX.indices().length);
            test.query.end();
        }
        frame.counter.add(RESOLUTION.occlusionTests, frame.occlusion.testCount());
    }

    private void drawThoseThatShow(Frame frame) {
        OcclusionCuller occlusion = frame.occlusion;
        frame.targets.wholeGeometry.bind(frame.renderSize);
        SURFACES.apply();
        bound = null;
        for (int i = 0; i < occlusion.testCount(); i++) {
            Query condition = occlusion.test(i).query;
            for (int next = occlusion.test(i).firstEntry; next < occlusion.endEntry(i); ) {
                condition.beginCondition();
                next = draw(frame, occlusion.hidden, next, occlusion.endEntry(i));
                condition.endCondition();
            }
        }
    }

    /** Makes one draw call, and returns the position after it. */
    private int draw(Frame frame, DrawList list, int position, int end) {
        Drawable drawable = list.get(position);
        GpuMaterial material = drawable.material();
        Program program = material.programs.get(0);
        if (bound == null || bound.programs.get(0) != program) {
            program.use();
            boundCoarseness = Float.NaN;
            frame.counter.countFragments(RESOLUTION.surfaceFragments);
            frame.counter.alsoCount(RESOLUTION.layerFragments, material.writesLayers ? 1 : 0);
            frame.counter.alsoCount(RESOLUTION.textureTaps, material.mapCount());
            frame.counter.alsoCount(RESOLUTION.textureInvocations, material.mapCount());
            frame.counter.alsoCount(
                    material.alphaTested ? RESOLUTION.cutOutInvocations : RESOLUTION.surfaceInvocations, 1);
        }
        if (material != bound) {
            bound = material;
            material.bind(program);
        }
        float coarseness = frame.visible.detail.coarsenessOf(list.drawableAt(position));
        if (coarseness != boundCoarseness) {
            boundCoarseness = coarseness;
            program.set("coarseness", coarseness);
        }
        frame.pose.bind(program, list.drawableAt(position));
        Pipeline.drawFaces(material.faces(), drawable.mirrored());
        return list.draw(position, end);
    }

    // Colour needs no clearing: it counts for nothing where no surface was drawn.
    private static void clear(Frame frame) {
        RenderTargets targets = frame.targets;
        if (frame.tracesReflections()) {
            targets.full.withMirrored().bind();
            targets.full.withMirrored().clearColour(MIRRORED_OUTPUT);
        }
        if (frame.isSparse()) {
            targets.sparse.alone().bind();
            targets.sparse.alone().clearColour(0);
        }
        targets.marks.bind();
        targets.marks.clearDepthAndStencil();
        targets.wholeGeometry.bind();
        targets.wholeGeometry.clearDepthAndStencil();
        targets.wholeGeometry.clearColour(NORMAL_OUTPUT);
        targets.wholeGeometry.clearColour(RADIANCE_OUTPUT);
    }

    @Override
    public void close() {
        owner.close();
    }
}
