package wattframe.video;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;
import org.jspecify.annotations.Nullable;
import wattframe.io.AtomicFile;
import wattframe.task.BadInputException;

/** A GIF that loops. */
final class GifFile extends VideoFile {
    /** Browsers show a frame of less than two hundredths of a second for a tenth. */
    private static final int FASTEST_RATE = 50;

    private static final byte[] LOOP_FOR_EVER = {1, 0, 0};

    GifFile(Path path, @Nullable Double framesPerSecond) {
        super(path);
        if (framesPerSecond != null && framesPerSecond > FASTEST_RATE) {
            throw new BadInputException(
                    "a GIF cannot play faster than " + FASTEST_RATE + " fps; lower --fps, or write an .mp4");
        }
    }

    @Override
    boolean isBulky() {
        return true;
    }

    @Override
    void write(Footage footage) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        AtomicFile.produce(path, draft -> {
            try (ImageOutputStream out = new FileImageOutputStream(draft.toFile())) {
                writer.setOutput(out);
                writer.prepareWriteSequence(null);
                for (int index = 0; index < footage.count(); index++) {
                    BufferedImage picture = footage.frame().apply(index).toBufferedImage();
                    writer.writeToSequence(
                            new IIOImage(picture, null, timing(writer, picture, index, footage.framesPerSecond())),
                            null);
                }
                writer.endWriteSequence();
            }
        });
    }

    /** Delays are in hundredths of a second. Rounding each frame's end keeps the rounding from adding up. */
    private static IIOMetadata timing(ImageWriter writer, BufferedImage picture, int index, double rate)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(picture), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute(
                "delayTime", String.valueOf(Math.round(100 * (index + 1) / rate) - Math.round(100 * index / rate)));
        if (index == 0) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(LOOP_FOR_EVER);
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        return (IIOMetadataNode) parent.appendChild(new IIOMetadataNode(name));
    }
}
