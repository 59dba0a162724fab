package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_ANY_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_QUERY_COUNTER_BITS;
import static org.lwjgl.opengl.GL41C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL41C.GL_QUERY_RESULT_AVAILABLE;
import static org.lwjgl.opengl.GL41C.GL_QUERY_WAIT;
import static org.lwjgl.opengl.GL41C.GL_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL41C.GL_TIME_ELAPSED;
import static org.lwjgl.opengl.GL41C.glBeginConditionalRender;
import static org.lwjgl.opengl.GL41C.glBeginQuery;
import static org.lwjgl.opengl.GL41C.glDeleteQueries;
import static org.lwjgl.opengl.GL41C.glEndConditionalRender;
import static org.lwjgl.opengl.GL41C.glEndQuery;
import static org.lwjgl.opengl.GL41C.glGenQueries;
import static org.lwjgl.opengl.GL41C.glGetQueryObjecti;
import static org.lwjgl.opengl.GL41C.glGetQueryObjecti64v;
import static org.lwjgl.opengl.GL41C.glGetQueryi;

import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.ARBPipelineStatisticsQuery;

/** A number that the GPU works out while it draws, to be collected a few frames later. */
public final class Query extends GlObject {
    private static final int INVOCATIONS = ARBPipelineStatisticsQuery.GL_FRAGMENT_SHADER_INVOCATIONS_ARB;

    private final int target;
    private final long[] value = new long[1];

    private Query(Gl gl, String label, int target) {
        super(gl, label, glGenQueries());
        this.target = target;
    }

    /** Fragments that pass the depth and stencil tests and are not discarded. */
    public static Query fragments(Gl gl) {
        return new Query(gl, "fragment count", GL_SAMPLES_PASSED);
    }

    /** Its result is one if any fragment passes the depth test, and otherwise zero. */
    public static Query anyFragment(Gl gl) {
        return new Query(gl, "occlusion test", GL_ANY_SAMPLES_PASSED);
    }

    /** Returns a query that counts runs of the fragment shader, or null where there are no pipeline statistics. */
    public static @Nullable Query fragmentInvocations(Gl gl) {
        boolean offered = gl.capabilities().GL_ARB_pipeline_statistics_query
                && glGetQueryi(INVOCATIONS, GL_QUERY_COUNTER_BITS) > 0;
        return offered ? new Query(gl, "invocation count", INVOCATIONS) : null;
    }

    public static Query nanoseconds(Gl gl) {
        return new Query(gl, "timer", GL_TIME_ELAPSED);
    }

    public void begin() {
        glBeginQuery(target, handle());
    }

    public void end() {
        glEndQuery(target);
    }

    /** Until {@link #endCondition}, the GPU skips draws if this query found no fragment. The CPU does not wait. */
    public void beginCondition() {
        glBeginConditionalRender(handle(), GL_QUERY_WAIT);
    }

    public void endCondition() {
        glEndConditionalRender();
        // Constant attributes that were set among skipped draws are undefined.
        gl.readOnesAt(0);
    }

    public boolean isReady() {
        return glGetQueryObjecti(handle(), GL_QUERY_RESULT_AVAILABLE) != GL_FALSE;
    }

    /** Waits for the GPU unless {@link #isReady}. */
    public long result() {
        // The overload that returns a number allocates a buffer for it.
        glGetQueryObjecti64v(handle(), GL_QUERY_RESULT, value);
        return value[0];
    }

    @Override
    void delete() {
        glDeleteQueries(handle());
    }
}
