package wattframe.benchmark;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import wattframe.asset.LoadedScene;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.evidence.Pictures;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.view.Viewport;
import wattframe.scene.Environment;
import wattframe.scene.Lighting;
import wattframe.scene.Scene;
import wattframe.scene.ToneMap;
import wattframe.task.Progress;

/**
 * Our picture of a scenario beside the references. The distance between two pictures is the mean absolute difference of
 * their sRGB values, from 0 to 255, over a black background.
 */
record FidelityComparison(
        String name, BufferedImage ours, List<BufferedImage> references, double toNearest, double amongReferences) {
    /** The references were drawn large and scaled down, and so is ours. */
    private static final int OVERSAMPLING = 2;

    static FidelityComparison of(FidelityScenario scenario, Viewport renderer) throws IOException {
        List<BufferedImage> references = new ArrayList<>();
        for (Path file : scenario.references()) {
            BufferedImage reference = ImageIO.read(file.toFile());
            references.add(Pictures.onBlack(reference, reference.getWidth(), reference.getHeight()));
        }
        int width = references.get(0).getWidth();
        int height = references.get(0).getHeight();
        // A reference's own sides were rounded when it was scaled down, which stretched it a little.
        Size size = new Size((int) Math.round(OVERSAMPLING * height * scenario.aspect()), OVERSAMPLING * height);
        BufferedImage ours = Pictures.onBlack(render(scenario, renderer, size), width, height);
        double toNearest = references.stream()
                .mapToDouble(reference -> Pictures.distance(ours, reference))
                .min()
                .orElseThrow();
        double among = references.stream()
                .flatMapToDouble(first -> references.stream().mapToDouble(second -> Pictures.distance(first, second)))
                .max()
                .orElseThrow();
        return new FidelityComparison(scenario.name(), ours, references, toNearest, among);
    }

    boolean passes() {
        return toNearest <= amongReferences;
    }

    private static BufferedImage render(FidelityScenario scenario, Viewport renderer, Size size) throws IOException {
        LoadedScene loaded = new SceneLoader(Path.of("scenes"), Progress.SILENT)
                .load(scenario.model().toString(), new SceneOptions(scenario.lighting(), null, null, ToneMap.ACES));
        Scene scene = loaded.scene();
        Lighting own = scene.lighting();
        Environment environment = new Environment(own.environment().radiance(), 1, scenario.skybox(), null);
        renderer.load(new Scene(
                scene.name(),
                scene.instances(),
                new Lighting(own.sun(), environment, own.lights(), 1, own.toneMap()),
                scene.camera(),
                scene.path(),
                scene.animation()));
        renderer.resize(size);
        renderer.render(
                FrameInput.of(scenario.camera().transformed(loaded.modelToWorld())),
                Effects.SPACE.best().asBlend());
        return Pictures.of(renderer.output().readImage());
    }
}
