package wattframe.render.foveation;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import wattframe.gl.Geometry;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Program;
import wattframe.gl.VertexBuffers;

/** The polygon that covers a ring and the border in which it fades into the next. */
final class RingMesh implements AutoCloseable {

    /** More sides would fit more closely, but pixels are shaded in blocks, and those on an edge twice. */
    private static final int SIDES = 16;

    private static final int INDICES = 6 * SIDES;
    // No cosine reaches these, so a ring with no inner or no outer neighbour does not fade there.
    private static final float BEFORE_GAZE = 3;
    private static final float BEYOND_VIEW = -2;

    private final Owner owner = new Owner();
    private final Geometry geometry;

    RingMesh(Gl gl) {
        float[] corners = new float[3 * 2 * SIDES];
        for (int i = 0; i < 2 * SIDES; i++) {
            double azimuth = 2 * Math.PI * (i >> 1) / SIDES;
            corners[3 * i] = (float) Math.cos(azimuth);
            corners[3 * i + 1] = (float) Math.sin(azimuth);
            corners[3 * i + 2] = i % 2;
        }
        // The ring is a strip, stored as separate triangles.
        int[] indices = IntStream.range(0, INDICES)
                .map(i -> (i / 3 + i % 3) % (2 * SIDES))
                .toArray();
        VertexBuffers buffers =
                owner.own(new VertexBuffers(gl, "ring", List.of(new VertexBuffers.Attribute(3, corners)), indices));
        geometry = owner.own(new Geometry(gl, buffers, List.of(new Matrix4f())));
    }

    void draw(Program program, Ring ring) {
        boolean hasInner = ring.first() > 0;
        boolean hasOuter = ring.end() < Gaze.REGIONS;

        program.set("ringRadians", (float) Math.toRadians(Gaze.REGION_DEGREES.get(ring.first())), (float)
                (hasOuter ? enclosing(Gaze.REGION_DEGREES.get(ring.end()) + Gaze.BORDER_DEGREES) : Math.PI));
        program.set(
                "borderCosines",
                hasInner ? Gaze.cosine(ring.first(), 0) : BEFORE_GAZE,
                hasInner ? Gaze.cosine(ring.first(), Gaze.BORDER_DEGREES) : BEFORE_GAZE - 1,
                hasOuter ? Gaze.cosine(ring.end(), 0) : BEYOND_VIEW,
                hasOuter ? Gaze.cosine(ring.end(), Gaze.BORDER_DEGREES) : BEYOND_VIEW - 1);
        geometry.draw(0, INDICES);
    }

    /** Returns where the corners must be for the sides to clear a circle. */
    private static double enclosing(double degrees) {
        return Math.atan(Math.tan(Math.toRadians(degrees)) / Math.cos(Math.PI / SIDES));
    }

    @Override
    public void close() {
        owner.close();
    }
}
