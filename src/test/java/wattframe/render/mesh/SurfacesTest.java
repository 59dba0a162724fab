package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.image.HdrImage;
import wattframe.image.Image;
import wattframe.render.view.Viewport;
import wattframe.scene.Environment;
import wattframe.scene.Instance;
import wattframe.scene.Light;
import wattframe.scene.Lighting;
import wattframe.scene.Material;
import wattframe.scene.Material.Slot;
import wattframe.scene.Mesh;
import wattframe.scene.Scene;
import wattframe.scene.TextureMap;
import wattframe.scene.ToneMap;
import wattframe.scene.shape.Shapes;
import wattframe.testing.GlTest;
import wattframe.testing.Pictures;
import wattframe.testing.Scenes;

class SurfacesTest extends GlTest {
    private static final Lighting HEAD_ON = Scenes.sunOnly(new Vector3f(0, 0, 1), Math.PI / 2);
    private static final String LAMBERT = "shading=min,fxaa=min";

    @Test
    void backFacesAreCulledUnlessDoubleSidedAndMirroringIsNoBackFace() {
        Mesh quad = Shapes.quad(0.5f, 0.5f);
        Material glow = Material.named("glow").colour(0, 0, 0).emissive(1, 1, 1).build();
        Material bothSides = Material.named("both")
                .colour(0, 0, 0)
                .emissive(1, 1, 1)
                .doubleSided(true)
                .build();
        Image image = draw(
                Scenes.furnace(0),
                new Instance(quad, glow, new Matrix4f().translation(-0.6f, 0, 0).rotateY((float) Math.PI)),
                new Instance(quad, bothSides, new Matrix4f().rotateY((float) Math.PI)),
                new Instance(quad, glow, new Matrix4f().translation(0.6f, 0, 0).scale(-1, 1, 1)));
        assertThat(Stream.of(0.2, 0.5, 0.8).map(x -> Pictures.radianceAt(image, x, 0.5)))
                .containsExactly(0.0, 1.0, 1.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"max", "mid", "min"})
    void anUnlitMaterialTakesNoLightBesideOnesThatDo(String setting) {
        Material unlit = Material.named("unlit")
                .colour(0.3f, 0.3f, 0.3f)
                .metallic(0.5f)
                .roughness(0.1f)
                .unlit(true)
                .build();
        Material lit = Material.named("lit").metallic(0.5f).roughness(0.1f).build();
        Scene scene = Scenes.of(Scenes.furnace(0.5f), Scenes.square(lit, 3, 0, -1), Scenes.square(unlit, 1, 0, 0));
        assertThat(Pictures.radianceAt(picture(renderer(scene, 64, 64), Scenes.FACING, setting), 0.5, 0.5))
                .isCloseTo(0.3, within(0.005));
    }

    @Test
    void aCutOutShadesOnlyWhereItIsSolid() {
        Image leftHalf = Scenes.pixels(2, 1, 255, 255, 255, 255, 255, 255, 255, 0);
        Material leaf = Material.named("leaf")
                .alpha(Material.Alpha.MASK)
                .map(Slot.BASE_COLOUR, TextureMap.repeating(leftHalf))
                .build();
        // Behind the camera, so that only its shadow is seen.
        Image image = draw(HEAD_ON, Scenes.square(Scenes.WHITE, 2, 0, 0), Scenes.square(leaf, 2, 0, 6));
        assertThat(Pictures.radianceAt(image, 0.25, 0.5)).isZero();
        assertThat(Pictures.radianceAt(image, 0.75, 0.5)).isCloseTo(0.49, within(0.02));
    }

    @Test
    void aBlendedSurfaceMixesWithWhatIsBehindIt() {
        assertThat(Pictures.radianceAt(draw(Scenes.furnace(0.8f), Scenes.square(Scenes.SMOKE, 2, 0, 0)), 0.5, 0.5))
                .isCloseTo(0.6, within(0.01));
    }

    @Test
    void occlusionDarkensAmbientLight() {
        Material dusty = Material.named("dusty")
                .map(Slot.OCCLUSION, TextureMap.repeating(Scenes.pixels(1, 1, 64, 255, 255, 255)))
                .build();
        assertThat(Pictures.radianceAt(draw(Scenes.furnace(0.8f), Scenes.square(dusty, 2, 0, 0)), 0.5, 0.5))
                .isCloseTo(0.2, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"218, 128, 1, 1, 0", "128, 218, 1, 0, 1", "218, 128, -1, -1, 0", "128, 218, -1, 0, 1"})
    void aNormalMapsRedLeansAlongUAndItsGreenUpTheImage(int red, int green, float mirror, float sunX, float sunY) {
        Material bumpy = Material.named("bumpy")
                .map(Slot.NORMAL, TextureMap.repeating(Scenes.pixels(1, 1, red, green, 218, 255)))
                .build();
        Instance square = new Instance(Shapes.quad(2, 2), bumpy, new Matrix4f().scale(mirror, 1, 1));
        Image image = draw(Scenes.sunOnly(new Vector3f(sunX, sunY, 1), Math.PI / 2), square);
        assertThat(Pictures.radianceAt(image, 0.5, 0.5)).isCloseTo(0.49, within(0.02));
    }

    @Test
    void aPointLightFallsOffWithTheSquareOfDistanceAndASpotKeepsToItsCone() {
        Vector3f intensity = new Vector3f((float) (2 * Math.PI));
        Image point = lit(Light.point(new Vector3f(0, 0, 2), intensity, 50));
        Image spot = lit(Light.spot(new Vector3f(0, 0, 2), new Vector3f(0, 0, -1), intensity, 50, 5, 10));
        assertThat(Pictures.radianceAt(point, 0.5, 0.5)).isCloseTo(0.49, within(0.02));
        assertThat(Pictures.radianceAt(point, 0.75, 0.5)).isCloseTo(0.49 * Math.pow(4 / 4.25, 1.5), within(0.02));
        assertThat(Pictures.radianceAt(spot, 0.5, 0.5)).isCloseTo(0.49, within(0.02));
        assertThat(Pictures.radianceAt(spot, 0.75, 0.5)).isZero();
    }

    @ParameterizedTest
    @EnumSource(
            value = Material.Alpha.class,
            names = {"OPAQUE", "BLEND"})
    void anyNumberOfLightsAddUp(Material.Alpha alpha) {
        int count = 300;
        Light faint = Light.point(new Vector3f(0, 0, 2), new Vector3f((float) (2 * Math.PI / count)), 50);
        Image image = draw(
                new Lighting(
                        null,
                        Environment.of(HdrImage.uniform(0)),
                        Collections.nCopies(count, faint),
                        1,
                        ToneMap.LINEAR),
                Scenes.square(Material.named("white").alpha(alpha).build(), 2, 0, 0));
        assertThat(Pictures.radianceAt(image, 0.5, 0.5)).isCloseTo(0.49, within(0.02));
    }

    @Test
    void aMirrorFloorShowsTheWallAboveItOnlyWithReflectionsOn() {
        Material mirror = Material.named("mirror").metallic(1).roughness(0).build();
        Material glow = Material.named("glow")
                .colour(0, 0, 0)
                .emissive(0.5f, 0.5f, 0.5f)
                .build();
        Instance floor = new Instance(
                Shapes.quad(8, 8),
                mirror,
                new Matrix4f().translation(0, -0.3f, 0).rotateX((float) -Math.PI / 2));
        Viewport renderer = renderer(Scenes.of(Scenes.furnace(0), floor, Scenes.square(glow, 2, 0, 0)), 128, 128);
        assertThat(Stream.of("max", "ssr=mid")
                        .map(setting -> Pictures.radianceAt(picture(renderer, Scenes.FACING, setting), 0.5, 0.8)))
                .allMatch(radiance -> Math.abs(radiance - 0.5) < 0.02);
        assertThat(Pictures.radianceAt(picture(renderer, Scenes.FACING, "ssr=min"), 0.5, 0.8))
                .isZero();
    }

    private Image lit(Light light) {
        return draw(
                new Lighting(null, Environment.of(HdrImage.uniform(0)), List.of(light), 1, ToneMap.LINEAR),
                Scenes.square(Scenes.WHITE, 2, 0, 0));
    }

    private Image draw(Lighting lighting, Instance... instances) {
        return picture(renderer(Scenes.of(lighting, instances), 64, 64), Scenes.FACING, LAMBERT);
    }
}
