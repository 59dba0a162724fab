package wattframe.gl;

import static org.lwjgl.opengl.EXTMemoryObject.GL_DEVICE_UUID_EXT;
import static org.lwjgl.opengl.EXTMemoryObject.GL_NUM_DEVICE_UUIDS_EXT;
import static org.lwjgl.opengl.EXTMemoryObject.GL_UUID_SIZE_EXT;
import static org.lwjgl.opengl.EXTMemoryObject.glGetUnsignedBytei_vEXT;
import static org.lwjgl.opengl.GL41C.GL_VENDOR;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glGetString;

import java.nio.ByteBuffer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a context can say about which GPU it is on.
 *
 * @param drmNode such as {@code /dev/dri/card1}
 */
public record GpuIdentity(
        String vendor, @Nullable UUID uuid, @Nullable String drmNode) {
    /** Mesa puts the kernel's version in the name of an AMD GPU, which is the same GPU after an update. */
    public static String withoutKernel(String renderer) {
        return renderer.replaceAll("DRM [\\d.]+(, \\d[^,)]*)?", "DRM");
    }

    public static GpuIdentity of(Gl gl) {
        return new GpuIdentity(String.valueOf(glGetString(GL_VENDOR)), uuid(gl), gl.drmNode());
    }

    private static @Nullable UUID uuid(Gl gl) {
        boolean offered = gl.capabilities().GL_EXT_memory_object || gl.capabilities().GL_EXT_semaphore;
        if (!offered || glGetInteger(GL_NUM_DEVICE_UUIDS_EXT) < 1) {
            return null;
        }
        // Big-endian, as a new buffer is, keeps the bytes in the order in which a UUID is written.
        ByteBuffer bytes = ByteBuffer.allocateDirect(GL_UUID_SIZE_EXT);
        glGetUnsignedBytei_vEXT(GL_DEVICE_UUID_EXT, 0, bytes);
        return new UUID(bytes.getLong(0), bytes.getLong(Long.BYTES));
    }
}
