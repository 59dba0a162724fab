package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_COLOR;
import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL41C.GL_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_NONE;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL41C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL41C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glClearBufferfv;
import static org.lwjgl.opengl.GL41C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glDrawBuffer;
import static org.lwjgl.opengl.GL41C.glDrawBuffers;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL41C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glReadBuffer;
import static org.lwjgl.opengl.GL41C.glReadPixels;
import static org.lwjgl.opengl.GL41C.glScissor;
import static org.lwjgl.opengl.GL41C.glStencilMask;
import static org.lwjgl.opengl.GL41C.glViewport;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryUtil;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.task.UnavailableException;

/** Textures to draw into. It does not own them. */
public final class Framebuffer extends GlObject {
    private static final float[] ZERO = new float[4];

    private final Size size;

    private Framebuffer(Gl gl, String label, Size size) {
        super(gl, label, glGenFramebuffers());
        this.size = size;
        glBindFramebuffer(GL_FRAMEBUFFER, handle());
        gl.publishLabel(GL_FRAMEBUFFER, this);
    }

    /**
     * Colour textures take the shader's outputs in order, and an array takes one for each layer. A depth texture may
     * stand anywhere.
     */
    public static Framebuffer of(Gl gl, String label, Texture... textures) {
        Framebuffer framebuffer = new Framebuffer(gl, label, textures[0].size());
        int colours = 0;
        for (Texture texture : textures) {
            for (int layer = 0; layer < texture.layerCount(); layer++) {
                glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + colours++, texture.handle(), 0, layer);
            }
            if (texture.layerCount() == 0) {
                int attachment =
                        switch (texture.format()) {
                            case DEPTH16 -> GL_DEPTH_ATTACHMENT;
                            case DEPTH24_STENCIL8 -> GL_DEPTH_STENCIL_ATTACHMENT;
                            default -> GL_COLOR_ATTACHMENT0 + colours++;
                        };
                glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.handle(), 0);
            }
        }
        if (colours == 0) {
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        } else {
            glDrawBuffers(IntStream.range(0, colours)
                    .map(i -> GL_COLOR_ATTACHMENT0 + i)
                    .toArray());
        }
        return framebuffer.checked(gl);
    }

    public static Framebuffer ofCubeFace(Gl gl, Texture cube, int face, int level) {
        Framebuffer framebuffer = new Framebuffer(gl, cube.label() + " face", cube.size(level));
        glFramebufferTexture2D(
                GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, cube.handle(), level);
        return framebuffer.checked(gl);
    }

    public Size size() {
        return size;
    }

    public void bind() {
        bind(size);
    }

    /** Draws go to the lower left corner, so a lower resolution needs no textures of its own. */
    public void bind(Size viewport) {
        glBindFramebuffer(GL_FRAMEBUFFER, handle());
        glViewport(0, 0, viewport.width(), viewport.height());
        glDisable(GL_SCISSOR_TEST);
    }

    /** Draws fill this rectangle, and reach nothing outside it. */
    public void bind(int left, int bottom, int width, int height) {
        glBindFramebuffer(GL_FRAMEBUFFER, handle());
        glViewport(left, bottom, width, height);
        limitTo(left, bottom, width, height);
    }

    /** Until the next bind, draws reach only this rectangle. */
    public void limitTo(int left, int bottom, int width, int height) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, bottom, width, height);
    }

    /** Zeroes one colour output of this framebuffer, which must be bound. */
    public void clearColour(int output) {
        glClearBufferfv(GL_COLOR, output, ZERO);
    }

    /** This framebuffer must be bound. */
    public void clearDepthAndStencil() {
        glDepthMask(true);
        glStencilMask(0xFF);
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    public void copyTo(Framebuffer destination) {
        blit(destination.handle(), destination.size);
    }

    /** Copies a rectangle of depths to the same place in another framebuffer. */
    public void copyDepthsTo(Framebuffer destination, int left, int bottom, int width, int height) {
        copyDepthsTo(destination, left, bottom, width, height, left, bottom, 1);
    }

    /** Copies one in every so many depths of a rectangle each way, to another place. */
    public void copyDepthsTo(
            Framebuffer destination,
            int left,
            int bottom,
            int width,
            int height,
            int toLeft,
            int toBottom,
            int stride) {
        bindForCopy(destination.handle());
        glDepthMask(true);
        int right = toLeft + width / stride;
        int top = toBottom + height / stride;
        glBlitFramebuffer(
                left,
                bottom,
                left + width,
                bottom + height,
                toLeft,
                toBottom,
                right,
                top,
                GL_DEPTH_BUFFER_BIT,
                GL_NEAREST);
    }

    /** Waits for the GPU. */
    public Image readImage() {
        return readImage(handle(), size);
    }

    static Image readImage(int framebuffer, Size size) {
        int stride = 4 * size.width();
        ByteBuffer pixels = MemoryUtil.memAlloc(stride * size.height());
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        byte[] rgba = new byte[pixels.capacity()];
        for (int row = 0; row < size.height(); row++) {
            pixels.get((size.height() - 1 - row) * stride, rgba, row * stride, stride);
        }
        MemoryUtil.memFree(pixels);
        return new Image(size.width(), size.height(), rgba);
    }

    /** Returns depths from 0 to 1, bottom row first. It waits for the GPU. */
    public float[] readDepths() {
        float[] depths = new float[size.pixels()];
        glBindFramebuffer(GL_READ_FRAMEBUFFER, handle());
        glReadPixels(0, 0, size.width(), size.height(), GL_DEPTH_COMPONENT, GL_FLOAT, depths);
        return depths;
    }

    private void bindForCopy(int destination) {
        glDisable(GL_SCISSOR_TEST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, handle());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    }

    void blit(int destination, Size extent) {
        bindForCopy(destination);
        glBlitFramebuffer(
                0,
                0,
                size.width(),
                size.height(),
                0,
                0,
                extent.width(),
                extent.height(),
                GL_COLOR_BUFFER_BIT,
                extent.equals(size) ? GL_NEAREST : GL_LINEAR);
    }

    private Framebuffer checked(Gl gl) {
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new UnavailableException(gl.renderer() + " cannot draw into " + label() + " at " + size);
        }
        return this;
    }

    @Override
    void delete() {
        glDeleteFramebuffers(handle());
    }
}
