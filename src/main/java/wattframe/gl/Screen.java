package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glScissor;
import static org.lwjgl.opengl.GL41C.glViewport;

import wattframe.image.Image;
import wattframe.image.Size;

/** What is shown: a window's own pixels, or a target that stands for them. */
public final class Screen {
    private final int framebuffer;
    private final Size size;

    /** Stands for the window. */
    public Screen(Size size) {
        framebuffer = 0;
        this.size = size;
    }

    public Screen(RenderTarget target) {
        framebuffer = target.framebuffer().handle();
        size = target.size();
    }

    public static void bindWindow() {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    public Size size() {
        return size;
    }

    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, size.width(), size.height());
        glDisable(GL_SCISSOR_TEST);
    }

    public void fillWith(RenderTarget picture) {
        picture.framebuffer().blit(framebuffer, size);
    }

    public void clear() {
        bind();
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Until the next bind, draws reach only this rectangle, whose edges are counted from the top left. */
    public void limitTo(int left, int top, int right, int bottom) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, size.height() - bottom, Math.max(0, right - left), Math.max(0, bottom - top));
    }

    /** Returns what has been drawn since the last swap. It waits for the GPU. */
    public Image readImage() {
        return Framebuffer.readImage(framebuffer, size);
    }
}
