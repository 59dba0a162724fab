package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_RGB;
import static org.lwjgl.opengl.GL41C.GL_SHORT;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_R;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glDeleteTextures;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGenerateMipmap;
import static org.lwjgl.opengl.GL41C.glGetTexImage;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glTexImage3D;
import static org.lwjgl.opengl.GL41C.glTexParameterf;
import static org.lwjgl.opengl.GL41C.glTexParameteri;
import static org.lwjgl.opengl.GL41C.glTexSubImage2D;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import org.lwjgl.system.MemoryUtil;
import wattframe.image.Image;
import wattframe.image.Size;

/** A two-dimensional texture, an array of them, a volume or a cube map. */
public final class Texture extends GlObject {
    private static final float ANISOTROPY = 4;

    private final int target;
    private final Format format;
    private final Size size;
    private int layerCount;

    private Texture(Gl gl, String label, int target, Format format, Size size, Sampling sampling) {
        super(gl, label, glGenTextures());
        this.target = target;
        this.format = format;
        this.size = size;
        glBindTexture(target, handle());
        sampling.applyTo(target);
        gl.publishLabel(GL_TEXTURE, this);
    }

    /** Returns a texture to be drawn into. */
    public static Texture blank(Gl gl, String label, Format format, Size size, Sampling sampling) {
        Texture texture = new Texture(gl, label, GL_TEXTURE_2D, format, size, sampling);
        texture.define(GL_TEXTURE_2D, 0, null);
        return texture;
    }

    /** Returns an array of textures to be drawn into. */
    public static Texture layers(Gl gl, String label, Format format, Size size, int count) {
        Texture texture = new Texture(gl, label, GL_TEXTURE_2D_ARRAY, format, size, Sampling.TEXELS);
        texture.defineLayers(count, null);
        texture.layerCount = count;
        return texture;
    }

    /** Returns a texture with mipmaps; the image's top row is at v = 0. */
    public static Texture of(Gl gl, String label, Image image, Format format, Sampling sampling) {
        Texture texture =
                new Texture(gl, label, GL_TEXTURE_2D, format, new Size(image.width(), image.height()), sampling);
        ByteBuffer pixels = MemoryUtil.memAlloc(image.rgba().length).put(0, image.rgba());
        texture.define(GL_TEXTURE_2D, 0, pixels);
        MemoryUtil.memFree(pixels);
        texture.generateMipmaps();
        // Nearly free in hardware, but many times the cost of a trilinear tap on a software rasteriser.
        if (gl.capabilities().GL_EXT_texture_filter_anisotropic
                && !gl.isSoftware()
                && sampling.filter() != Sampling.Filter.BLOCKY) {
            glTexParameterf(GL_TEXTURE_2D, EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
        }
        return texture;
    }

    public static Texture of(Gl gl, String label, Format format, Size size, float[] values, Sampling sampling) {
        Texture texture = new Texture(gl, label, GL_TEXTURE_2D, format, size, sampling);
        texture.replace(values);
        return texture;
    }

    /** Returns a volume that is clamped in each direction. */
    public static Texture volume(
            Gl gl, String label, Format format, Size slice, int depth, float[] values, Sampling sampling) {
        Texture texture = new Texture(gl, label, GL_TEXTURE_3D, format, slice, sampling);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
        texture.defineLayers(depth, values);
        return texture;
    }

    public static Texture cube(Gl gl, String label, Format format, int edge, int levels, Sampling sampling) {
        Texture texture = new Texture(gl, label, GL_TEXTURE_CUBE_MAP, format, new Size(edge, edge), sampling);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, levels - 1);
        for (int level = 0; level < levels; level++) {
            for (int face = 0; face < 6; face++) {
                texture.define(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, null);
            }
        }
        return texture;
    }

    public Size size() {
        return size;
    }

    public Size size(int level) {
        return new Size(Math.max(1, size.width() >> level), Math.max(1, size.height() >> level));
    }

    /** Replaces the storage, so that it never waits for a frame that still reads the old values. */
    public void replace(float[] values) {
        glBindTexture(target, handle());
        glTexImage2D(target, 0, format.internal, size.width(), size.height(), 0, format.channels, GL_FLOAT, values);
    }

    /** Replaces whole rows from the start of an array, so that a large texture needs no copy of itself in memory. */
    public void replaceRows(int first, int count, float[] values) {
        glBindTexture(target, handle());
        glTexSubImage2D(target, 0, 0, first, size.width(), count, format.channels, GL_FLOAT, values);
    }

    public void replaceRows(int first, int count, short[] values) {
        glBindTexture(target, handle());
        glTexSubImage2D(target, 0, 0, first, size.width(), count, format.channels, GL_SHORT, values);
    }

    public void replaceRows(int first, int count, int[] values) {
        glBindTexture(target, handle());
        glTexSubImage2D(target, 0, 0, first, size.width(), count, format.channels, GL_UNSIGNED_INT, values);
    }

    public void generateMipmaps() {
        glBindTexture(target, handle());
        glGenerateMipmap(target);
    }

    /** Returns one face of a cube map as RGB floats. It waits for the GPU. */
    public float[] readFace(int face, int level) {
        float[] rgb = new float[3 * size(level).pixels()];
        glBindTexture(target, handle());
        glGetTexImage(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, GL_RGB, GL_FLOAT, rgb);
        return rgb;
    }

    /** Returns zero for all but an array. */
    int layerCount() {
        return layerCount;
    }

    Format format() {
        return format;
    }

    void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(target, handle());
    }

    private void defineLayers(int count, float @Nullable [] texels) {
        glTexImage3D(
                target, 0, format.internal, size.width(), size.height(), count, 0, format.channels, GL_FLOAT, texels);
    }

    private void define(int image, int level, @Nullable ByteBuffer pixels) {
        Size extent = size(level);
        glTexImage2D(
                image,
                level,
                format.internal,
                extent.width(),
                extent.height(),
                0,
                format.channels,
                format.transferType,
                pixels);
    }

    @Override
    void delete() {
        glDeleteTextures(handle());
    }
}
