package wattframe.evidence;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.io.Decimal;

/** Fails unless two pictures agree from a column on. {@code tools/platforms} runs it. */
public final class SamePicture {
    /** Drivers round differently, which leaves them above this. A wrong material has given 35 dB. */
    private static final double LEAST_DECIBELS = 40;

    private SamePicture() {}

    public static void main(String[] arguments) throws IOException {
        Image expected = read(arguments[0]);
        int left = Integer.parseInt(arguments[2]);
        double decibels = Psnr.decibels(
                Psnr.meanSquaredError(expected, read(arguments[1]), pixel -> pixel % expected.width() >= left));
        System.out.println(
                Double.isInfinite(decibels)
                        ? "The pictures are identical."
                        : Decimal.format("The pictures agree to %.1f dB.", decibels));
        System.exit(decibels >= LEAST_DECIBELS ? 0 : 1);
    }

    private static Image read(String file) throws IOException {
        BufferedImage png = ImageIO.read(new File(file));
        ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * png.getWidth() * png.getHeight());
        for (int argb : png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth())) {
            rgba.putInt(Integer.rotateLeft(argb, Byte.SIZE));
        }
        return new Image(png.getWidth(), png.getHeight(), rgba.array());
    }
}
