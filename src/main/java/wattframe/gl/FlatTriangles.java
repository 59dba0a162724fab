package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_ARRAY;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDrawElementsBaseVertex;
import static org.lwjgl.opengl.GL41C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glVertexAttribPointer;

import java.nio.ByteBuffer;

/** Triangles that are sent anew for each picture. A vertex is two floats of place, two of texture and four bytes. */
public final class FlatTriangles extends GlObject {
    private static final int PAIR_BYTES = 2 * Float.BYTES;
    private static final int VERTEX_BYTES = 2 * PAIR_BYTES + 4;

    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();

    public FlatTriangles(Gl gl, String label) {
        super(gl, label, glGenVertexArrays());
        glBindVertexArray(handle());
        gl.publishLabel(GL_VERTEX_ARRAY, this);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glVertexAttribPointer(0, 2, GL_FLOAT, false, VERTEX_BYTES, 0);
        glVertexAttribPointer(1, 2, GL_FLOAT, false, VERTEX_BYTES, PAIR_BYTES);
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 2L * PAIR_BYTES);
        for (int location = 0; location < 3; location++) {
            glEnableVertexAttribArray(location);
        }
    }

    public void replaceVertices(ByteBuffer vertices) {
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, vertices, GL_STREAM_DRAW);
    }

    /** Each index has sixteen bits. */
    public void replaceIndices(ByteBuffer indices) {
        glBindVertexArray(handle());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STREAM_DRAW);
    }

    public void draw(int firstIndex, int indexCount, int baseVertex) {
        glBindVertexArray(handle());
        gl.readOnesAt(0);
        glDrawElementsBaseVertex(
                GL_TRIANGLES, indexCount, GL_UNSIGNED_SHORT, (long) firstIndex * Short.BYTES, baseVertex);
    }

    @Override
    void delete() {
        glDeleteVertexArrays(handle());
        glDeleteBuffers(vertexBuffer);
        glDeleteBuffers(indexBuffer);
    }
}
