package wattframe.gl;

import wattframe.image.Image;
import wattframe.image.Size;

/** A texture, and the framebuffer that draws into it alone. */
public record RenderTarget(Texture texture, Framebuffer framebuffer) implements AutoCloseable {
    public static RenderTarget create(Gl gl, String label, Format format, Size size, Sampling sampling) {
        Texture texture = Texture.blank(gl, label, format, size, sampling);
        return new RenderTarget(texture, Framebuffer.of(gl, label, texture));
    }

    public Size size() {
        return texture.size();
    }

    public void copyTo(RenderTarget destination) {
        framebuffer.copyTo(destination.framebuffer);
    }

    /** Reads the pixels back, which waits for the GPU. */
    public Image readImage() {
        return framebuffer.readImage();
    }

    @Override
    public void close() {
        framebuffer.close();
        texture.close();
    }
}
