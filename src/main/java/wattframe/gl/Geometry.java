package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_ARRAY;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL41C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL41C.glVertexAttribPointer;

import java.util.List;
import org.joml.Matrix4fc;

/** A mesh with one or more instances. Their transforms are vertex attributes, so a draw sets no uniform. */
public final class Geometry extends GlObject {
    private static final int ROWS = 3;
    private static final int ROW_BYTES = 4 * Float.BYTES;

    private final int transformBuffer = glGenBuffers();

    private final VertexBuffers mesh;
    private final int copies;

    /** The top three rows of each transform follow the mesh's attributes. The caller keeps the mesh. */
    public Geometry(Gl gl, VertexBuffers mesh, List<Matrix4fc> instanceTransforms) {
        super(gl, mesh.label(), glGenVertexArrays());

        this.mesh = mesh;
        copies = instanceTransforms.size();
        glBindVertexArray(handle());
        gl.publishLabel(GL_VERTEX_ARRAY, this);
        int firstLocation = mesh.attach();
        float[] rows = new float[4 * ROWS * copies];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = instanceTransforms.get(i / (4 * ROWS)).getRowColumn(i / 4 % ROWS, i % 4);
        }
        glBindBuffer(GL_ARRAY_BUFFER, transformBuffer);
        glBufferData(GL_ARRAY_BUFFER, rows, GL_STATIC_DRAW);
        for (int row = 0; row < ROWS; row++) {
            glVertexAttribPointer(firstLocation + row, 4, GL_FLOAT, false, ROWS * ROW_BYTES, (long) row * ROW_BYTES);
            glVertexAttribDivisor(firstLocation + row, 1);
            glEnableVertexAttribArray(firstLocation + row);
        }
    }

    /** Draws a run of the mesh's indices, for every instance. */
    public void draw(int start, int end) {
        glBindVertexArray(handle());
        mesh.prepareDraw();
        glDrawElementsInstanced(GL_TRIANGLES, end - start, GL_UNSIGNED_INT, (long) Integer.BYTES * start, copies);
    }

    /** Parts of the mesh, in its first place. */
    public void draw(IndexRanges ranges) {
        glBindVertexArray(handle());
        mesh.prepareDraw();
        ranges.draw();
    }

    @Override
    void delete() {
        glDeleteVertexArrays(handle());
        glDeleteBuffers(transformBuffer);
    }
}
