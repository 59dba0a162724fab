package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_ALWAYS;
import static org.lwjgl.opengl.GL41C.GL_BACK;
import static org.lwjgl.opengl.GL41C.GL_BLEND;
import static org.lwjgl.opengl.GL41C.GL_CCW;
import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.GL_CW;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL41C.GL_EQUAL;
import static org.lwjgl.opengl.GL41C.GL_FRONT;
import static org.lwjgl.opengl.GL41C.GL_KEEP;
import static org.lwjgl.opengl.GL41C.GL_LEQUAL;
import static org.lwjgl.opengl.GL41C.GL_ONE;
import static org.lwjgl.opengl.GL41C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL41C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL41C.GL_REPLACE;
import static org.lwjgl.opengl.GL41C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL41C.glBlendFunc;
import static org.lwjgl.opengl.GL41C.glCullFace;
import static org.lwjgl.opengl.GL41C.glDepthFunc;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFrontFace;
import static org.lwjgl.opengl.GL41C.glPolygonOffset;
import static org.lwjgl.opengl.GL41C.glStencilFunc;
import static org.lwjgl.opengl.GL41C.glStencilMask;
import static org.lwjgl.opengl.GL41C.glStencilOp;

/** The fixed-function state of a pass. Applying one sets all of it, so no pass depends on the one before. */
public record Pipeline(Depth depth, Blending blending) {
    public static final Pipeline OVERWRITE = new Pipeline(Depth.IGNORE, Blending.REPLACE);
    public static final Pipeline ACCUMULATE = new Pipeline(Depth.IGNORE, Blending.ADD);
    public static final Pipeline OVER = new Pipeline(Depth.IGNORE, Blending.PREMULTIPLIED);

    /** The depth test, and whether it writes. */
    public enum Depth {
        IGNORE,
        WRITE,
        TEST,
        /** Writes with a slope-scaled bias. */
        SHADOW
    }

    /** How a fragment joins what is there. */
    public enum Blending {
        REPLACE,
        ADD,
        PREMULTIPLIED
    }

    /** Which faces are drawn. */
    public enum Faces {
        FRONT,
        BACK,
        BOTH
    }

    /** Also resets the stencil test and the culling to none. */
    public void apply() {
        toggle(GL_DEPTH_TEST, depth != Depth.IGNORE);
        glDepthFunc(GL_LEQUAL);
        glDepthMask(depth == Depth.WRITE || depth == Depth.SHADOW);
        toggle(GL_POLYGON_OFFSET_FILL, depth == Depth.SHADOW);
        glPolygonOffset(1.5f, 2);
        toggle(GL_BLEND, blending != Blending.REPLACE);
        glBlendFunc(GL_ONE, blending == Blending.ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
        glDisable(GL_STENCIL_TEST);
        drawFaces(Faces.BOTH, false);
    }

    /** A mirrored transform reverses the winding. */
    public static void drawFaces(Faces faces, boolean mirrored) {
        toggle(GL_CULL_FACE, faces != Faces.BOTH);
        glCullFace(faces == Faces.BACK ? GL_FRONT : GL_BACK);
        glFrontFace(mirrored ? GL_CW : GL_CCW);
    }

    /** Sets these bits, and leaves the others, at every pixel that the following draws reach. */
    public static void writeStencil(int bits) {
        glEnable(GL_STENCIL_TEST);
        glStencilMask(bits);
        glStencilFunc(GL_ALWAYS, bits, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    }

    /** Limits the following draws to pixels that have all these bits. */
    public static void requireStencil(int bits) {
        glEnable(GL_STENCIL_TEST);
        glStencilMask(0);
        glStencilFunc(GL_EQUAL, bits, bits);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    }

    private static void toggle(int capability, boolean on) {
        if (on) {
            glEnable(capability);
        } else {
            glDisable(capability);
        }
    }
}
