package wattframe.evidence;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;
import wattframe.session.Installation;
import wattframe.task.Progress;

/**
 * Measures how far modern-hall, drawn with no options, is from its path-traced reference. The distance is the fidelity
 * suite's, over the whole picture at the reference's size, and nothing is fitted first. Takes the shared folder.
 */
public final class PathTracedComparison {
    private static final Path PICTURE = Path.of("target/modern-hall.png");

    private PathTracedComparison() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path assets = Path.of(arguments[0], "assets");
        BufferedImage reference = ImageIO.read(
                assets.resolve("references/modern-hall/TungstenRender.png").toFile());
        Size size = new Size(reference.getWidth(), reference.getHeight());
        Installation installation = Installation.current();
        Scene scene = new SceneLoader(installation.scenes(), Progress.SILENT)
                .load(assets.resolve("scenes/modern-hall/modern-hall.gltf").toString(), SceneOptions.NONE)
                .scene();
        BufferedImage ours = Pictures.of(installation.shoot(
                null,
                () -> new Installation.Shot(
                        scene,
                        FrameInput.of(scene.camera()),
                        installation.backend().space().best()),
                size));
        ImageIO.write(ours, "png", PICTURE.toFile());
        System.out.println(Decimal.format(
                "%s is %.2f from the path-traced reference.",
                PICTURE,
                Pictures.distance(
                        Pictures.onBlack(ours, size.width(), size.height()),
                        Pictures.onBlack(reference, size.width(), size.height()))));
    }
}
