package wattframe.benchmark;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import wattframe.io.Decimal;
import wattframe.io.Json;
import wattframe.report.Summary;

/** Draws the README's picture: one part of one frame, pixel for pixel, at {@code max}, governed and at {@code min}. */
final class ComparisonPicture {
    private static final List<String> POLICIES = List.of("max", "adaptive", "min");
    private static final Rectangle PART = new Rectangle(430, 240, 420, 440);
    private static final int GAP = 6;
    private static final int CAPTION = 64;

    private ComparisonPicture() {}

    static void run() throws Exception {
        Path folder = Launcher.folderOf("picture");
        Launcher.run(
                "bench hall --budget 46% --policy adaptive,max,min --size 1280x720 --fps 3 --seconds 20 --no-calibrate"
                        + " --out",
                folder.toString());
        Summary summary = Json.parse(Files.readAllBytes(folder.resolve(Summary.FILE)), Summary.class);
        BufferedImage sheet = new BufferedImage(
                POLICIES.size() * (PART.width + GAP) - GAP, PART.height + CAPTION, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = sheet.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        for (String policy : POLICIES) {
            Summary.Run run = Launcher.runOf(summary, policy);
            BufferedImage frame =
                    ImageIO.read(folder.resolve(run.pictures().frame()).toFile());
            canvas.drawImage(frame.getSubimage(PART.x, PART.y, PART.width, PART.height), 0, 0, null);
            canvas.setColor(Color.WHITE);
            canvas.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 20));
            canvas.drawString(run.setting() == null ? "governed" : policy, 10, PART.height + 26);
            canvas.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 18));
            canvas.drawString(
                    Decimal.format(
                            "%.1f W %s, image error %.3f",
                            run.meanW(), summary.meter().kind(), run.meanError()),
                    10,
                    PART.height + 52);
            canvas.translate(PART.width + GAP, 0);
        }
        canvas.dispose();
        ImageIO.write(
                sheet, "png", Stage.ROOT.resolve("docs/images/comparison.png").toFile());
    }
}
