package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_STREAM_READ;
import static org.lwjgl.opengl.GL41C.GL_SYNC_FLUSH_COMMANDS_BIT;
import static org.lwjgl.opengl.GL41C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL41C.GL_TIMEOUT_EXPIRED;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glClientWaitSync;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteSync;
import static org.lwjgl.opengl.GL41C.glFenceSync;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGetBufferSubData;
import static org.lwjgl.opengl.GL41C.glReadPixels;

import wattframe.image.Size;

/** Copies a small framebuffer to the CPU as RGBA floats, behind a fence, so that nobody waits for the GPU. */
public final class Readback extends GlObject {
    private final Size size;
    private final float[] values;
    private long fence;

    public Readback(Gl gl, String label, Size size) {
        super(gl, label, glGenBuffers());
        this.size = size;
        values = new float[4 * size.pixels()];
        glBindBuffer(GL_PIXEL_PACK_BUFFER, handle());
        glBufferData(GL_PIXEL_PACK_BUFFER, (long) Float.BYTES * values.length, GL_STREAM_READ);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    }

    public void request(Framebuffer source) {
        dropFence();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source.handle());
        glBindBuffer(GL_PIXEL_PACK_BUFFER, handle());
        glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_FLOAT, 0L);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    }

    public boolean isReady() {
        return fence != 0 && glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
    }

    /** Collects the pixels last requested. Waits for the GPU unless {@link #isReady}. */
    public void collect() {
        dropFence();
        glBindBuffer(GL_PIXEL_PACK_BUFFER, handle());
        glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, values);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    }

    /** Returns the sum of one channel over the collected pixels. */
    public double sum(int channel) {
        double sum = 0;
        for (int i = channel; i < values.length; i += 4) {
            sum += values[i];
        }
        return sum;
    }

    private void dropFence() {
        if (fence != 0) {
            glDeleteSync(fence);
            fence = 0;
        }
    }

    @Override
    void delete() {
        dropFence();
        glDeleteBuffers(handle());
    }
}
