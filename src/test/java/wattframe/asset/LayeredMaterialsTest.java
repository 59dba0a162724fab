package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.assertNear;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.image.Image;
import wattframe.scene.Layers;
import wattframe.scene.Material;
import wattframe.scene.TextureMap;

class LayeredMaterialsTest {
    private static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";

    @TempDir
    private Path folder;

    @Test
    void theIndexOfRefractionAndTheSpecularColourMakeTheReflectance() {
        Layers layers = materialWith("'KHR_materials_ior':{'ior':2},"
                        + "'KHR_materials_specular':{'specularFactor':0.5,'specularColorFactor':[1,0.5,20]}")
                .layers();

        assertNear(layers.f0(), 1 / 18.0, 1 / 36.0, 0.5);
        assertThat(layers.f90()).isEqualTo(0.5f);
    }

    @Test
    void aSpecularStrengthAloneIsRead() {
        assertNear(
                materialWith("'KHR_materials_specular':{'specularFactor':0}")
                        .layers()
                        .f0(),
                0,
                0,
                0);
    }

    @Test
    void anExportersUsualIndexCostsNoLayers() {
        assertThat(materialWith("'KHR_materials_ior':{'ior':1.45}").layers().changesReflection())
                .isFalse();
    }

    @Test
    void glassIsBlendedAndAbsorbsByItsThickness() {
        Material glass = materialWith("'KHR_materials_transmission':{'transmissionFactor':0.75},"
                + "'KHR_materials_volume':{'thicknessFactor':2,'attenuationDistance':1,'attenuationColor':[1,0.5,0]}");

        assertThat(glass.isBlended()).isTrue();
        assertThat(glass.layers().transmission()).isEqualTo(0.75f);
        assertNear(glass.layers().attenuation(), 1, 0.25, 0);
    }

    @Test
    void aCoatAndASheenKeepTheirFactors() {
        assertThat(materialWith("'KHR_materials_clearcoat':{'clearcoatFactor':0.5,'clearcoatRoughnessFactor':0.25}")
                        .layers())
                .extracting(Layers::clearCoat, Layers::clearCoatRoughness)
                .containsExactly(0.5f, 0.25f);
        Layers cloth = materialWith("'KHR_materials_sheen':{'sheenColorFactor':[1,0.5,0],'sheenRoughnessFactor':0.5}")
                .layers();
        assertNear(cloth.sheenColour(), 1, 0.5, 0);
        assertThat(cloth.sheenRoughness()).isEqualTo(0.5f);
    }

    @ParameterizedTest
    @CsvSource({"0.8, 0.2, 0.1, 0", "1, 0.7, 0.3, 1", "0.6, 0.5, 0.1, 0.4"})
    void specularGlossinessBecomesTheMaterialThatItWasMadeFrom(float red, float green, float blue, float metallic) {
        Vector3f base = new Vector3f(red, green, blue);
        Vector3f specular = new Vector3f(0.04f).lerp(base, metallic);
        float brightest = specular.get(specular.maxComponent());
        Vector3f diffuse = base.mul(brightest == 1 ? 0 : 0.96f * (1 - metallic) / (1 - brightest), new Vector3f());

        Material material =
                materialWith("'%s':{'diffuseFactor':[%s,%s,%s,1],'specularFactor':[%s,%s,%s],'glossinessFactor':0.75}"
                        .formatted(
                                SPECULAR_GLOSSINESS,
                                diffuse.x,
                                diffuse.y,
                                diffuse.z,
                                specular.x,
                                specular.y,
                                specular.z));

        assertNear(material.colour(), red, green, blue);
        assertThat(material.metallic()).isCloseTo(metallic, within(1e-4f));
        assertThat(material.roughness()).isEqualTo(0.25f);
    }

    @Test
    void aSpecularMapBecomesAColourMapAndAMetallicOne() throws IOException {
        Path file = new QuadGltf()
                .requiring(SPECULAR_GLOSSINESS)
                .images(QuadGltf.dataUri("image/png", Fixtures.png()))
                .material("{'extensions':{'" + SPECULAR_GLOSSINESS
                        + "':{'diffuseFactor':[0,0,0,1],'glossinessFactor':0.8,"
                        + "'specularGlossinessTexture':{'index':0}}}}")
                .writeIn(folder);

        Map<Material.Slot, TextureMap> maps = Fixtures.firstOf(file).material().maps();

        assertThat(maps.get(Material.Slot.BASE_COLOUR).image().rgba()).containsExactly(255, 0, 0, 255, 0, 0, 255, 255);
        Image packed = maps.get(Material.Slot.METALLIC_ROUGHNESS).image();
        assertThat(List.of(packed.channel(0, 0, 1), packed.channel(0, 0, 2))).containsExactly(0.2f, 1f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"KHR_materials_clearcoat", SPECULAR_GLOSSINESS, "KHR_materials_iridescence"})
    void aRequiredMaterialExtensionIsDrawnWithAWarning(String extension) {
        assertThat(Fixtures.load(new QuadGltf().requiring(extension).writeIn(folder))
                        .warnings())
                .containsExactly(Warning.approximatedExtension(extension));
    }

    private Material materialWith(String extensions) {
        QuadGltf file = new QuadGltf().material("{'extensions':{" + extensions + "}}");
        Pattern.compile("'KHR_\\w+'")
                .matcher(extensions)
                .results()
                .forEach(name -> file.plus("extensionsUsed", name.group()));
        return Fixtures.firstOf(file.writeIn(folder)).material();
    }
}
