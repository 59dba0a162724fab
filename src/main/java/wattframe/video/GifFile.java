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
import wattframe.image.Size;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.session.ModeOptions;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** A GIF that loops. */
final class GifFile extends VideoFile {
    /** Browsers show a frame of less than two hundredths of a second for a tenth. */
    private static final int FASTEST_RATE = 50;

    private static final ModeOptions.Mode USUAL = new ModeOptions.Mode(new Size(480, 270), 20);
    private static final double BYTES_PER_MOVING_PIXEL = 0.65;
    private static final double LARGE_MEGABYTES = 25;
    private static final byte[] LOOP_FOR_EVER = {1, 0, 0};

    GifFile(Path path, @Nullable Double framesPerSecond) {
        super(path);
        if (framesPerSecond != null && framesPerSecond > FASTEST_RATE) {
            throw new BadInputException(
                    "a GIF cannot play faster than " + FASTEST_RATE + " fps; lower --fps, or write an .mp4");
        }
    }

    @Override
    ModeOptions.Mode usualMode(boolean isSoftware) {
        return USUAL;
    }

    @Override
    void warn(Size size, double frames, Progress progress) {
        double megabytes = 1e-6 * BYTES_PER_MOVING_PIXEL * size.pixels() * frames;
        if (megabytes > LARGE_MEGABYTES) {
            progress.note(Decimal.format(
                    "warning: this GIF may take %.0f MB; lower --seconds, --size or --fps, or write an .mp4.",
                    megabytes));
        }
    }

    @Override
    void write(Footage footage) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        Palette palette = new Palette();
        AtomicFile.produce(path, draft -> {
            try (ImageOutputStream out = new FileImageOutputStream(draft.toFile())) {
                writer.setOutput(out);
                writer.prepareWriteSequence(null);
                for (int index = 0; index < footage.count(); index++) {
                    BufferedImage picture = palette.quantise(footage.frame().apply(index));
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
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", String.valueOf(Palette.TRANSPARENT));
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
