package wattframe.benchmark;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import wattframe.evidence.Pictures;
import wattframe.gl.Gl;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.render.mesh.MeshBackend;
import wattframe.render.view.Viewport;
import wattframe.scene.Scene;
import wattframe.window.Context;

/**
 * Renders every render-fidelity scenario on a contact sheet: ours, then Cycles, Filament, Sample Viewer and
 * model-viewer.
 */
final class FidelitySheet {
    private static final String SCENARIOS = "assets/references/render-fidelity/scenarios.json";
    private static final Path SHEET = Stage.ROOT.resolve("target/fidelity.png");
    private static final int CELL = 128;
    private static final int CAPTION = 18;
    private static final int COLUMNS = 3;
    private static final int BLOCK_WIDTH = 5 * CELL + 16;

    private FidelitySheet() {}

    static void run() throws IOException {
        List<FidelityComparison> comparisons;
        try (Context context = Context.offscreen(null)) {
            comparisons = compareAll(context.gl(), Stage.SHARED.resolve(SCENARIOS));
        }
        comparisons.forEach(comparison -> System.out.println(caption(comparison)));
        ImageIO.write(sheet(comparisons), "png", SHEET.toFile());
        ResultPages.publishText(
                "fidelity",
                "%d of %d scenarios pass. modern-hall is %.1f from its path-traced reference.",
                comparisons.stream().filter(FidelityComparison::passes).count(),
                comparisons.size(),
                PathTracedComparison.distance());
    }

    private static List<FidelityComparison> compareAll(Gl gl, Path scenarios) throws IOException {
        List<FidelityComparison> comparisons = new ArrayList<>();
        try (Viewport renderer = new Viewport(gl, new MeshBackend(), Scene.empty(), new Size(1, 1))) {
            for (FidelityScenario scenario : FidelityScenario.readAll(scenarios)) {
                comparisons.add(FidelityComparison.of(scenario, renderer));
            }
        }
        return comparisons;
    }

    private static String caption(FidelityComparison comparison) {
        return Decimal.format(
                "%-32s nearest %5.2f, references apart %5.2f%s",
                comparison.name(),
                comparison.toNearest(),
                comparison.amongReferences(),
                comparison.passes() ? "" : "  MISS");
    }

    private static BufferedImage sheet(List<FidelityComparison> comparisons) {
        int rows = (comparisons.size() + COLUMNS - 1) / COLUMNS;
        BufferedImage sheet =
                new BufferedImage(COLUMNS * BLOCK_WIDTH, rows * (CELL + CAPTION), BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = sheet.createGraphics();
        for (int i = 0; i < comparisons.size(); i++) {
            FidelityComparison comparison = comparisons.get(i);
            int left = i % COLUMNS * BLOCK_WIDTH;
            int top = i / COLUMNS * (CELL + CAPTION);
            canvas.setColor(comparison.passes() ? Color.WHITE : Color.ORANGE);
            canvas.drawString(caption(comparison), left + 2, top + CAPTION - 4);
            for (BufferedImage picture : Stream.concat(Stream.of(comparison.ours()), comparison.references().stream())
                    .toList()) {
                Pictures.drawFitted(canvas, picture, left, top + CAPTION, new Size(CELL, CELL));
                left += CELL;
            }
        }
        canvas.dispose();
        return sheet;
    }
}
