package wattframe.evidence;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.view.Viewport;
import wattframe.scene.Scene;
import wattframe.session.Installation;
import wattframe.task.Progress;
import wattframe.window.Context;

/**
 * Draws every third-party model with no options, beside the picture that was published with it. Takes the shared
 * folder.
 */
public final class ContactSheet {
    private static final Size CELL = new Size(320, 240);
    private static final int CAPTION = 18;
    private static final int COLUMNS = 3;
    private static final int ROWS = 5;

    private ContactSheet() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path assets = Path.of(arguments[0], "assets");
        List<Path> folders = new ArrayList<>();
        for (String kind : List.of("scenes", "extended", "conformance")) {
            try (Stream<Path> listed = Files.list(assets.resolve(kind))) {
                listed.filter(Files::isDirectory).sorted().forEach(folders::add);
            }
        }
        Installation installation = Installation.current();
        try (Context context = Context.offscreen(null);
                Viewport viewport = new Viewport(context.gl(), installation.backend(), Scene.empty(), CELL.scaled(2))) {
            for (int first = 0, page = 1; first < folders.size(); first += COLUMNS * ROWS, page++) {
                Path file = Path.of("target/contact-" + page + ".png");
                List<Path> some = folders.subList(first, Math.min(folders.size(), first + COLUMNS * ROWS));
                ImageIO.write(
                        page(some, assets, installation.sceneLoader(Progress.SILENT), viewport), "png", file.toFile());
                System.out.println("Wrote " + file);
            }
        }
    }

    private static BufferedImage page(List<Path> folders, Path assets, SceneLoader loader, Viewport viewport)
            throws IOException {
        BufferedImage page = new BufferedImage(
                2 * COLUMNS * CELL.width(), ROWS * (CELL.height() + CAPTION), BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = page.createGraphics();
        for (int i = 0; i < folders.size(); i++) {
            Path folder = folders.get(i);
            int left = i % COLUMNS * 2 * CELL.width();
            int top = i / COLUMNS * (CELL.height() + CAPTION) + CAPTION;
            LoadedScene loaded =
                    loader.load(firstIn(folder, ".*\\.gl(b|tf)").orElseThrow().toString(), SceneOptions.NONE);
            loaded.warnings().forEach(warning -> System.out.println(folder.getFileName() + ": " + warning.line()));
            viewport.load(loaded.scene());
            viewport.render(
                    FrameInput.of(loaded.scene().camera()),
                    viewport.space().best().asBlend());
            canvas.drawString(String.valueOf(folder.getFileName()), left + 2, top - 4);
            Pictures.drawFitted(canvas, Pictures.of(viewport.output().readImage()), left, top, CELL);
            Path references = assets.resolve("references").resolve(folder.getFileName());
            Optional<Path> published = firstIn(
                    Files.exists(references) ? references : folder,
                    "(?i)(.*/)?(screenshot|\\w*render)[^/]*\\.(png|jpg|gif)");
            if (published.isPresent()) {
                Pictures.drawFitted(canvas, ImageIO.read(published.get().toFile()), left + CELL.width(), top, CELL);
            }
        }
        canvas.dispose();
        return page;
    }

    private static Optional<Path> firstIn(Path folder, String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> folder.relativize(file)
                            .toString()
                            .replace('\\', '/')
                            .matches(pattern))
                    .sorted()
                    .findFirst();
        }
    }
}
