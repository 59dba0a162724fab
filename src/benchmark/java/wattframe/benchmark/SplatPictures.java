package wattframe.benchmark;

import java.io.IOException;
import java.util.DoubleSummaryStatistics;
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
    private static final List<String> ORIGINALS = List.of(
            "plant.splat",
            "tarot.compressed.ply",
            "playbot-2k-sh3.ply",
            "playbot-8k.ply",
            "playbot-8k.glb",
            "playbot-8k.v2.sog",
            "playbot-125k.spz",
            "playbot-500k.sog");
    private static final List<String> CONVERSIONS = List.of(
            "playbot-2k-sh3.compressed.ply",
            "playbot-8k.compressed.ply",
            "playbot-8k.v2.spz",
            "playbot-8k.v3.spz",
            "playbot-8k.v4.spz",
            "playbot-2k-sh3.spz");

    private SplatPictures() {}

    static void run() throws IOException {
        DoubleSummaryStatistics originals = decibels(ORIGINALS);
        DoubleSummaryStatistics conversions = decibels(CONVERSIONS);
        ResultPages.publishText(
                "splat-pictures",
                "PSNR is %.1f to %.1f dB for the files that the references were drawn from, %.1f to %.1f dB for lossy"
                        + " conversions,\nand %.1f dB for a conversion to `.splat`, which drops the harmonics.",
                originals.getMin(),
                originals.getMax(),
                conversions.getMin(),
                conversions.getMax(),
                decibels(List.of("playbot-8k.splat")).getMin());
    }

    private static DoubleSummaryStatistics decibels(List<String> files) throws IOException {
        Installation installation = Installation.current().withSplats();
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        for (String file : files) {
            Image reference = Pictures.read(SplatStage.FOLDER.resolve(file.replaceFirst("\\..*", ".png")));
            Scene scene = SplatStage.load(file);
            Image ours = installation.shoot(
                    null,
                    () -> new Installation.Shot(
                            scene,
                            FrameInput.of(SplatStage.referenceCamera(file)),
                            installation.backend().space().best()),
                    new Size(reference.width(), reference.height()));
            double decibels = Psnr.decibels(Psnr.meanSquaredError(reference, ours));
            System.err.println(Decimal.format("%s: %.1f dB", file, decibels));
            all.accept(decibels);
        }
        return all;
    }
}
