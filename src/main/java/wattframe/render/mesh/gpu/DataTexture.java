package wattframe.render.mesh.gpu;

import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Size;

/** Vectors in rows of a fixed width, which {@code common/pose.glsl} reads by number. */
final class DataTexture {
    static final int TEXELS_PER_ROW = 4096;

    private DataTexture() {}

    static float[] storage(int texels) {
        return new float[4 * sizeFor(texels).pixels()];
    }

    static Texture upload(Gl gl, String label, float[] storage) {
        return Texture.of(gl, label, Format.RGBA32F, sizeFor(storage.length / 4), storage, Sampling.TEXELS);
    }

    private static Size sizeFor(int texels) {
        return new Size(Math.min(TEXELS_PER_ROW, texels), 1 + (texels - 1) / TEXELS_PER_ROW);
    }
}
