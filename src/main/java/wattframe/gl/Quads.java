package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDrawElementsBaseVertex;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;

import java.util.stream.IntStream;

/** Quads with no attributes: a vertex shader places corner {@code gl_VertexID % 4} of quad {@code gl_VertexID / 4}. */
public final class Quads extends GlObject {
    /** One draw has as many as 16-bit indices reach. Instances would do too, but llvmpipe draws each by itself. */
    private static final int PER_DRAW = 16_384;

    private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};

    private final int indexBuffer = glGenBuffers();

    public Quads(Gl gl) {
        super(gl, "quads", glGenVertexArrays());
        short[] indices = new short[CORNERS.length * PER_DRAW];
        IntStream.range(0, indices.length)
                .forEach(i -> indices[i] = (short) (i / CORNERS.length * 4 + CORNERS[i % CORNERS.length]));
        glBindVertexArray(handle());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    }

    public void draw(int start, int end) {
        glBindVertexArray(handle());
        for (int first = start; first < end; first += PER_DRAW) {
            int count = Math.min(PER_DRAW, end - first);
            glDrawElementsBaseVertex(GL_TRIANGLES, CORNERS.length * count, GL_UNSIGNED_SHORT, 0L, 4 * first);
        }
    }

    @Override
    void delete() {
        glDeleteVertexArrays(handle());
        glDeleteBuffers(indexBuffer);
    }
}
