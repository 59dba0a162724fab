package wattframe.video;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.io.Decimal;
import wattframe.io.OwnFiles;
import wattframe.task.BadInputException;

/** A folder of numbered pictures. Each says who made it, so that only an earlier recording is ever replaced. */
final class PngFrames extends VideoFile {
    private static final String MAKER = "Wattframe";
    private static final String DRAFTS = ".wattframe-frames";
    private static final OwnFiles FRAMES =
            new OwnFiles(new OwnFiles.Kind("", "frame-\\d{5,}\\.png", OwnFiles.marked("Software\\x00" + MAKER)));

    PngFrames(Path folder) {
        super(folder);
        AtomicFile.requireWritable(folder);
        FRAMES.requireReplaceableIn(folder);
    }

    @Override
    void write(Footage footage) {
        Path drafts = path.resolve(DRAFTS);
        try {
            FRAMES.in(drafts).forEach(AtomicFile::remove);
            for (int index = 0; index < footage.count(); index++) {
                Image frame = footage.frame().apply(index);
                AtomicFile.write(drafts.resolve(Decimal.format("frame-%05d.png", index + 1)), out -> write(frame, out));
            }
            // Frames that were left from a longer recording would be taken for the end of this one.
            FRAMES.in(path).forEach(AtomicFile::remove);
            for (Path frame : FRAMES.in(drafts)) {
                Files.move(frame, path.resolve(frame.getFileName()));
            }
        } catch (IOException e) {
            throw BadInputException.cannot("write in", path, e);
        } finally {
            FRAMES.in(drafts).forEach(AtomicFile::remove);
            drafts.toFile().delete();
        }
    }

    private static void write(Image frame, OutputStream out) throws IOException {
        BufferedImage picture = frame.toBufferedImage();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(picture), null);
        IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
        entry.setAttribute("keyword", "Software");
        entry.setAttribute("value", MAKER);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(new IIOMetadataNode("tEXt")).appendChild(entry);
        metadata.mergeTree(root.getNodeName(), root);
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(new IIOImage(picture, null, metadata));
        }
    }
}
