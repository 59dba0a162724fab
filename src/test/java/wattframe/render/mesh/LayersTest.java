package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.image.Image;
import wattframe.render.view.Viewport;
import wattframe.scene.Instance;
import wattframe.scene.Layers;
import wattframe.scene.Material;
import wattframe.scene.Scene;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class LayersTest extends GlTest {
    private static final Layers CLEAR = Layers.NONE.withTransmission(1, new Vector3f(1));
    private static final Instance WALL =
            Scenes.square(Material.named("wall").colour(0.8f, 0.4f, 0.2f).build(), 4, 0, -1);

    @ParameterizedTest
    @ValueSource(strings = {"max", "min"})
    void clearGlassShowsWhatIsBehindItAndTintedGlassTintsIt(String setting) {
        Material.Builder glass = Material.named("glass").roughness(0).layers(CLEAR);
        Viewport viewport = renderer(
                Scenes.of(
                        Scenes.furnace(1),
                        WALL,
                        Scenes.square(glass.build(), 0.9f, -0.5f, 0),
                        Scenes.square(glass.colour(1, 0.5f, 1).build(), 0.9f, 0.5f, 0)),
                40,
                40);

        Image picture = picture(viewport, Scenes.FACING, setting);

        double wall = Pictures.radianceAt(picture, 0.5, 0.05);
        assertThat(Pictures.radianceAt(picture, 0.25, 0.5)).isCloseTo(0.96 * wall + 0.04, within(0.01));
        assertThat(Pictures.radianceAt(picture, 0.75, 0.5)).isCloseTo(0.48 * wall + 0.04, within(0.01));
    }

    @Test
    void roughGlassBlursAnEdgeThatSmoothGlassKeeps() {
        assertThat(darkSideOfAnEdgeThrough(0)).isLessThan(0.06);
        assertThat(darkSideOfAnEdgeThrough(0.9f)).isGreaterThan(0.15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"max", "shading=min", "mid"})
    void noLayerMakesOrLosesLightInAFurnace(String setting) {
        Viewport viewport = renderer(Scene.empty(), 24, 24);
        for (Layers layers : List.of(
                Layers.NONE.withClearCoat(1, 0.1f),
                Layers.NONE.withSheen(new Vector3f(1), 0.5f),
                Layers.NONE.withSpecular(new Vector3f(0.3f), 1),
                CLEAR)) {
            viewport.load(Scenes.of(
                    Scenes.furnace(0.5f),
                    new Instance(Shapes.sphere(0.9f, 24), Scenes.WHITE.withLayers(layers), new Matrix4f())));

            assertThat(Pictures.radiances(picture(viewport, Scenes.FACING, setting))
                            .average()
                            .orElseThrow())
                    .as("%s", layers)
                    .isCloseTo(0.5, within(0.01));
        }
    }

    @Test
    void eachLayerShowsOnItsOwnSurfaceAloneEvenWhereAPlainOneCoversIt() {
        Material black = Material.named("black").colour(0, 0, 0).metallic(1).build();
        Material shiny = Material.named("shiny")
                .colour(0, 0, 0)
                .roughness(0.5f)
                .layers(Layers.NONE.withSpecular(new Vector3f(0.3f), 1))
                .build();
        Viewport viewport = renderer(
                Scenes.of(
                        Scenes.furnace(1),
                        Scenes.square(black.withLayers(Layers.NONE.withClearCoat(1, 0.1f)), 0.6f, -0.7f, 0),
                        Scenes.square(black.withLayers(Layers.NONE.withSheen(new Vector3f(1), 1)), 0.6f, 0, 0),
                        Scenes.square(shiny, 0.6f, 0.7f, 0),
                        Scenes.square(black, 0.2f, 0, 0.01f)),
                60,
                60);

        Image picture = picture(viewport, Scenes.FACING, "max");

        assertThat(Pictures.radianceAt(picture, 0.15, 0.5)).isCloseTo(0.04, within(0.005));
        // This is the integral of the sheen's lobe, head on.
        assertThat(Pictures.radianceAt(picture, 0.5, 0.4)).isCloseTo(0.14, within(0.015));
        assertThat(Pictures.radianceAt(picture, 0.85, 0.5)).isCloseTo(0.29, within(0.02));
        assertThat(Pictures.radianceAt(picture, 0.5, 0.5)).isLessThan(0.003);
    }

    private double darkSideOfAnEdgeThrough(float roughness) {
        Material black = Material.named("black").colour(0, 0, 0).unlit(true).build();
        Material glass =
                Material.named("glass").roughness(roughness).layers(CLEAR).build();
        Viewport viewport = renderer(
                Scenes.of(Scenes.furnace(1), Scenes.square(black, 4, 2, -1), Scenes.square(glass, 4, 0, 0)), 128, 128);
        return Pictures.radianceAt(picture(viewport, Scenes.FACING, "max"), 0.52, 0.5);
    }
}
