package wattframe.benchmark;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import wattframe.evidence.Pictures;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;
import wattframe.session.Installation;

/**
 * Measures how far modern-hall, drawn with no options, is from its path-traced reference. The distance is the fidelity
 * suite's, over the whole picture at the reference's size, and nothing is fitted first.
 */
final class PathTracedComparison {
    private static final Path PICTURE = Stage.ROOT.resolve("target/modern-hall.png");

    private PathTracedComparison() {}

    static double distance() throws IOException {
        BufferedImage reference = ImageIO.read(Stage.SHARED
                .resolve("assets/references/modern-hall/TungstenRender.png")
                .toFile());
        Size size = new Size(reference.getWidth(), reference.getHeight());
        Installation installation = Installation.current();
        Scene scene = Stage.load("modern-hall").scene();
        BufferedImage ours = Pictures.of(installation.shoot(
                null,
                () -> new Installation.Shot(
                        scene,
                        FrameInput.of(scene.camera()),
                        installation.backend().space().best()),
                size));
        ImageIO.write(ours, "png", PICTURE.toFile());
        return Pictures.distance(
                Pictures.onBlack(ours, size.width(), size.height()),
                Pictures.onBlack(reference, size.width(), size.height()));
    }
}
