package wattframe.gl;

import static org.lwjgl.opengl.GL41C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT16;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_STENCIL;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_R32F;
import static org.lwjgl.opengl.GL41C.GL_R32UI;
import static org.lwjgl.opengl.GL41C.GL_R8;
import static org.lwjgl.opengl.GL41C.GL_RED;
import static org.lwjgl.opengl.GL41C.GL_RED_INTEGER;
import static org.lwjgl.opengl.GL41C.GL_RG;
import static org.lwjgl.opengl.GL41C.GL_RG16;
import static org.lwjgl.opengl.GL41C.GL_RGB;
import static org.lwjgl.opengl.GL41C.GL_RGB16_SNORM;
import static org.lwjgl.opengl.GL41C.GL_RGB32F;
import static org.lwjgl.opengl.GL41C.GL_RGB9_E5;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_RGBA16;
import static org.lwjgl.opengl.GL41C.GL_RGBA16F;
import static org.lwjgl.opengl.GL41C.GL_RGBA32F;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;
import static org.lwjgl.opengl.GL41C.GL_SHORT;
import static org.lwjgl.opengl.GL41C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT_24_8;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_SHORT;

/** How a texture stores its texels. */
public enum Format {
    R8(GL_R8, GL_RED, GL_UNSIGNED_BYTE),
    RGBA8(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE),
    SRGB8_ALPHA8(GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE),
    RGBA16(GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT),
    RG16(GL_RG16, GL_RG, GL_FLOAT),
    RGBA16F(GL_RGBA16F, GL_RGBA, GL_FLOAT),
    RGB9_E5(GL_RGB9_E5, GL_RGB, GL_FLOAT),
    RGBA32F(GL_RGBA32F, GL_RGBA, GL_FLOAT),
    RGB32F(GL_RGB32F, GL_RGB, GL_FLOAT),
    R32F(GL_R32F, GL_RED, GL_FLOAT),
    R32UI(GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT),
    RGB16_SNORM(GL_RGB16_SNORM, GL_RGB, GL_SHORT),
    DEPTH16(GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT),
    DEPTH24_STENCIL8(GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8);

    final int internal;
    final int channels;
    final int transferType;

    Format(int internal, int channels, int transferType) {
        this.internal = internal;
        this.channels = channels;
        this.transferType = transferType;
    }
}
