package wattframe.evidence;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import wattframe.image.Image;
import wattframe.image.Size;

/** Reads, scales and compares pictures. */
public final class Pictures {
    private Pictures() {}

    public static Image read(Path file) throws IOException {
        BufferedImage png = ImageIO.read(file.toFile());
        ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * png.getWidth() * png.getHeight());
        for (int argb : png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth())) {
            rgba.putInt(Integer.rotateLeft(argb, Byte.SIZE));
        }
        return new Image(png.getWidth(), png.getHeight(), rgba.array());
    }

    public static BufferedImage of(Image image) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        image.writePng(png);
        return ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
    }

    public static BufferedImage onBlack(BufferedImage source, int width, int height) {
        BufferedImage result = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = result.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.drawImage(source, 0, 0, width, height, null);
        canvas.dispose();
        return result;
    }

    /** Draws a picture as large as fits in a cell. */
    public static void drawFitted(Graphics2D canvas, BufferedImage picture, int left, int top, Size cell) {
        boolean wide = picture.getWidth() * cell.height() >= picture.getHeight() * cell.width();
        canvas.drawImage(
                picture.getScaledInstance(
                        wide ? cell.width() : -1, wide ? -1 : cell.height(), BufferedImage.SCALE_AREA_AVERAGING),
                left,
                top,
                null);
    }

    /** Returns the mean absolute difference of two opaque pictures' sRGB values, from 0 to 255. */
    public static double distance(BufferedImage first, BufferedImage second) {
        int width = Math.min(first.getWidth(), second.getWidth());
        int height = Math.min(first.getHeight(), second.getHeight());
        int[] these = first.getRaster().getPixels(0, 0, width, height, (int[]) null);
        int[] those = second.getRaster().getPixels(0, 0, width, height, (int[]) null);
        return IntStream.range(0, these.length)
                .map(i -> Math.abs(these[i] - those[i]))
                .average()
                .orElseThrow();
    }
}
