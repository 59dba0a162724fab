package wattframe.generator.kit;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import wattframe.image.Image;

/** An encoded texture. */
record ImageFile(String mimeType, byte[] bytes) {
    private static final float JPEG_QUALITY = 0.92f;
    private static final int LARGEST_LOSSLESS_WIDTH = 128;

    /** PNG where there is alpha or the image is small, and JPEG otherwise. */
    static ImageFile of(Image image) {
        boolean opaque =
                IntStream.range(0, image.width() * image.height()).allMatch(i -> image.rgba()[4 * i + 3] == -1);
        boolean lossy = opaque && image.width() > LARGEST_LOSSLESS_WIDTH;
        String mimeType = lossy ? "image/jpeg" : "image/png";
        ImageWriter writer = ImageIO.getImageWritersByMIMEType(mimeType).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        if (lossy) {
            options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            options.setCompressionQuality(JPEG_QUALITY);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(picture(image, opaque), null, null), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return new ImageFile(mimeType, bytes.toByteArray());
    }

    private static BufferedImage picture(Image image, boolean opaque) {
        BufferedImage picture = new BufferedImage(
                image.width(), image.height(), opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        ByteBuffer rgba = ByteBuffer.wrap(image.rgba());
        for (int i = 0; i < image.width() * image.height(); i++) {
            picture.setRGB(i % image.width(), i / image.width(), Integer.rotateRight(rgba.getInt(), 8));
        }
        return picture;
    }
}
