package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL41C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL41C.GL_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_LINEAR_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_NEAREST_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_REPEAT;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL41C.glTexParameteri;

/** How a texture is read. */
public record Sampling(Filter filter, Wrap wrapU, Wrap wrapV) {
    public static final Sampling TEXELS = new Sampling(Filter.NEAREST, Wrap.CLAMP, Wrap.CLAMP);
    public static final Sampling BILINEAR = new Sampling(Filter.BILINEAR, Wrap.CLAMP, Wrap.CLAMP);
    public static final Sampling TRILINEAR = new Sampling(Filter.TRILINEAR, Wrap.CLAMP, Wrap.CLAMP);
    public static final Sampling NEAREST_MIPMAP = new Sampling(Filter.NEAREST_MIPMAP, Wrap.CLAMP, Wrap.CLAMP);
    public static final Sampling SHADOW = new Sampling(Filter.COMPARE, Wrap.REPEAT, Wrap.REPEAT);

    /** Minification and magnification together. */
    public enum Filter {
        NEAREST(GL_NEAREST, GL_NEAREST),
        BILINEAR(GL_LINEAR, GL_LINEAR),
        TRILINEAR(GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR),
        /** This takes half the taps, for maps in which the step from one mipmap to the next does not show. */
        NEAREST_MIPMAP(GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR),
        /** Texels are square up close, and mipmapped far away. */
        BLOCKY(GL_NEAREST_MIPMAP_LINEAR, GL_NEAREST),
        /** Four depth comparisons are blended. */
        COMPARE(GL_LINEAR, GL_LINEAR);

        private final int minify;
        private final int magnify;

        Filter(int minify, int magnify) {
            this.minify = minify;
            this.magnify = magnify;
        }
    }

    /** What lies outside the unit square. */
    public enum Wrap {
        REPEAT(GL_REPEAT),
        CLAMP(GL_CLAMP_TO_EDGE),
        MIRROR(GL_MIRRORED_REPEAT);

        private final int mode;

        Wrap(int mode) {
            this.mode = mode;
        }
    }

    void applyTo(int target) {
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter.minify);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter.magnify);
        glTexParameteri(target, GL_TEXTURE_WRAP_S, wrapU.mode);
        glTexParameteri(target, GL_TEXTURE_WRAP_T, wrapV.mode);
        if (filter == Filter.COMPARE) {
            glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        }
    }
}
