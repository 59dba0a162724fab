package wattframe.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import javax.imageio.ImageIO;

/** Eight-bit RGBA pixels, top row first. Whether they are sRGB or linear depends on their use. */
public record Image(int width, int height, byte[] rgba) {
    public Image {
        if (width < 1 || height < 1 || rgba.length != 4L * width * height) {
            throw new IllegalArgumentException(rgba.length + " bytes are not a " + width + "x" + height + " image");
        }
    }

    /** Returns one channel of one pixel, from 0 to 1. */
    public float channel(int x, int y, int channel) {
        return Byte.toUnsignedInt(rgba[4 * (y * width + x) + channel]) / 255f;
    }

    /** Returns a rectangle that lies within the image. */
    public Image cropped(int left, int top, Size size) {
        byte[] part = new byte[4 * size.pixels()];
        for (int y = 0; y < size.height(); y++) {
            System.arraycopy(rgba, 4 * ((top + y) * width + left), part, 4 * y * size.width(), 4 * size.width());
        }
        return new Image(size.width(), size.height(), part);
    }

    void requireSizeOf(Image other) {
        if (width != other.width || height != other.height) {
            throw new IllegalArgumentException("the images differ in size");
        }
    }

    /** Encodes the colour channels; alpha is left out. */
    public void writePng(OutputStream out) throws IOException {
        ImageIO.write(toBufferedImage(), "png", out);
    }

    /** Alpha is left out. */
    public BufferedImage toBufferedImage() {
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        IntBuffer pixels = ByteBuffer.wrap(rgba).asIntBuffer();
        for (int i = 0; i < width * height; i++) {
            picture.setRGB(i % width, i / width, pixels.get(i) >>> 8);
        }
        return picture;
    }
}
