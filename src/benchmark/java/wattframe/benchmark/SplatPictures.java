package wattframe.benchmark;

import java.io.IOException;
import java.util.List;
import wattframe.evidence.Pictures;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.FrameInput;
import wattframe.scene.Scene;
import wattframe.session.Installation;

/** Draws each third-party file of splats as {@code shot} does, and compares that with its reference picture. */
final class SplatPictures {
    private static final List<String> FILES = List.of(
            "plant.splat",
            "tarot.compressed.ply",
            "playbot-2k-sh3.ply",
            "playbot-8k.ply",
            "playbot-8k.glb",
            "playbot-8k.v2.sog",
            "playbot-125k.spz",
            "playbot-500k.sog",
            "playbot-2k-sh3.compressed.ply",
            "playbot-8k.compressed.ply",
            "playbot-8k.splat",
            "playbot-8k.v2.spz",
            "playbot-8k.v3.spz",
            "playbot-8k.v4.spz",
            "playbot-2k-sh3.spz");

    private SplatPictures() {}

    static void run() throws IOException {
        Installation installation = Installation.current().withSplats();
        Tables tables = new Tables();
        tables.header("File", "Reference", "PSNR, dB");
        for (String file : FILES) {
            String picture = file.replaceFirst("\\..*", ".png");
            Image reference = Pictures.read(SplatStage.FOLDER.resolve(picture));
            Scene scene = SplatStage.load(file);
            Image ours = installation.shoot(
                    null,
                    () -> new Installation.Shot(
                            scene,
                            FrameInput.of(SplatStage.referenceCamera(file)),
                            installation.backend().space().best()),
                    new Size(reference.width(), reference.height()));
            tables.row(file, picture, Decimal.format("%.1f", Psnr.decibels(Psnr.meanSquaredError(reference, ours))));
        }
        tables.print();
    }
}
