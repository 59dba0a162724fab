package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wattframe.asset.Fixtures.load;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.image.Image;
import wattframe.io.AtomicFile;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Material.Slot;
import wattframe.scene.TextureMap;
import wattframe.scene.TextureMap.Wrap;

class MaterialsTest {
    private static final String TEXTURED = "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}";

    @TempDir
    Path folder;

    @Test
    void factorsAndFlagsArriveAsWritten() {
        Material material = materialOf(new QuadGltf().material("""
                {'name':'leaf','alphaMode':'MASK','alphaCutoff':0.25,'doubleSided':true,'emissiveFactor':[1,0.5,0],
                 'pbrMetallicRoughness':{'baseColorFactor':[0.1,0.2,0.3,0.4],
                   'metallicFactor':0.6,'roughnessFactor':0.7},
                 'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4}}}"""));

        assertThat(material)
                .isEqualTo(Material.named("leaf")
                        .colour(0.1f, 0.2f, 0.3f)
                        .opacity(0.4f)
                        .metallic(0.6f)
                        .roughness(0.7f)
                        .emissive(4, 2, 0)
                        .alpha(Alpha.MASK)
                        .alphaCutoff(0.25f)
                        .doubleSided(true)
                        .build());
    }

    @Test
    void anEmptyMaterialHasGltfsDefaults() {
        assertThat(materialOf(new QuadGltf()))
                .isEqualTo(Material.named("").metallic(1).build());
    }

    @Test
    void unlitAndBlendedAreRead() {
        assertThat(materialOf(new QuadGltf().material("{'alphaMode':'BLEND','extensions':{'KHR_materials_unlit':{}}}")))
                .isEqualTo(Material.named("")
                        .metallic(1)
                        .alpha(Alpha.BLEND)
                        .unlit(true)
                        .build());
    }

    @Test
    void anObjMaterialIsADielectricWithItsHighlightsWidth() {
        Fixtures.text(folder.resolve("red.mtl"), "newmtl red\nKd 1 0 0\nNs 30\nd 0.5\n");
        Path obj = Fixtures.text(
                folder.resolve("red.obj"), "mtllib red.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");

        assertThat(load(obj).scene().instances().get(0).material())
                .isEqualTo(Material.named("red")
                        .colour(1, 0, 0)
                        .opacity(0.5f)
                        .alpha(Alpha.BLEND)
                        .roughness(0.5f)
                        .build());
    }

    @Test
    void eachMapLandsInItsSlot() {
        Slot[] slots = Slot.values();
        for (int i = 0; i < slots.length; i++) {
            AtomicFile.write(folder.resolve(i + ".png"), new Image(i + 1, 1, new byte[4 * (i + 1)])::writePng);
        }

        Material material = materialOf(new QuadGltf()
                .images("0.png", "1.png", "2.png", "3.png", "4.png", "5.png", "6.png", "7.png", "8.png", "9.png")
                .plus("extensionsUsed", "'KHR_materials_transmission','KHR_materials_clearcoat','KHR_materials_sheen'")
                .material("""
                {'pbrMetallicRoughness':{'baseColorTexture':{'index':0},'metallicRoughnessTexture':{'index':1}},
                 'normalTexture':{'index':2,'scale':0.5},'occlusionTexture':{'index':3,'strength':0.25},
                 'emissiveTexture':{'index':4},
                 'extensions':{'KHR_materials_transmission':{'transmissionFactor':1,'transmissionTexture':{'index':5}},
                  'KHR_materials_clearcoat':{'clearcoatFactor':1,'clearcoatTexture':{'index':6},
                   'clearcoatRoughnessTexture':{'index':7},'clearcoatNormalTexture':{'index':8}},
                  'KHR_materials_sheen':{'sheenColorFactor':[1,1,1],'sheenColorTexture':{'index':9}}}}"""));

        assertThat(slots)
                .extracting(slot -> material.maps().get(slot).image().width())
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        assertThat(material.normalScale()).isEqualTo(0.5f);
        assertThat(material.occlusionStrength()).isEqualTo(0.25f);
    }

    @Test
    void anEmbeddedImageIsDecodedTopRowFirst() throws IOException {
        Material material = materialOf(new QuadGltf()
                .images(QuadGltf.dataUri("image/png", Fixtures.png()))
                .material(TEXTURED));

        assertThat(material.maps().get(Slot.BASE_COLOUR).image().rgba()).containsExactly(-1, 0, 0, -1, 0, 0, -1, -1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/a%20b+c.png", "./maps/a b+c.png", "C:\\\\art\\\\maps\\\\a b+c.png"})
    void twoSpellingsOfOneFileShareOneImage(String spelling) throws IOException {
        AtomicFile.write(folder.resolve("maps/a b+c.png"), Fixtures.png());

        Material material = materialOf(new QuadGltf()
                .images("maps/a b+c.png", spelling)
                .material("{'normalTexture':{'index':0},'occlusionTexture':{'index':1}}"));

        assertThat(material.maps().get(Slot.OCCLUSION).image())
                .isSameAs(material.maps().get(Slot.NORMAL).image());
    }

    @Test
    void samplerUvSetAndTransformAreRead() throws IOException {
        TextureMap map = materialOf(new QuadGltf()
                        .images(QuadGltf.dataUri("image/png", Fixtures.png()))
                        .with("textures", "[{'source':0,'sampler':0}]")
                        .with("samplers", "[{'magFilter':9728,'wrapS':33071,'wrapT':33648}]")
                        .material("""
                {'normalTexture':{'index':0,'texCoord':1,'extensions':
                  {'KHR_texture_transform':{'offset':[0.1,0.2],'rotation':0.3,'scale':[2,3]}}}}"""))
                .maps()
                .get(Slot.NORMAL);

        assertThat(map).isEqualTo(new TextureMap(map.image(), Wrap.CLAMP, Wrap.MIRROR, true, 1, map.transform()));
        // The extension scales, then turns anticlockwise in a picture whose v points down, then offsets.
        float cos = (float) Math.cos(0.3);
        float sin = (float) Math.sin(0.3);
        assertThat(map.transform().get(new float[6]))
                .containsExactly(new float[] {2 * cos, -2 * sin, 3 * sin, 3 * cos, 0.1f, 0.2f}, within(1e-5f));
    }

    @Test
    void texturesThatCannotBeHadWarnAndLeaveAPlainSurface() throws IOException {
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(Fixtures.png(), 45));
        // A header that claims over a gigabyte of pixels.
        Files.write(
                folder.resolve("wide.png"),
                ByteBuffer.wrap(Fixtures.png())
                        .putInt(16, 17_000)
                        .putInt(20, 17_000)
                        .array());

        LoadedScene loaded = load(new QuadGltf()
                .images("gone.png", "cut.png", "wide.png")
                .material("""
                {'emissiveTexture':{'index':0},'emissiveFactor':[1,1,1],
                 'normalTexture':{'index':1},'occlusionTexture':{'index':2}}""")
                .writeIn(folder));

        assertThat(loaded.warnings())
                .extracting(Warning::code)
                .containsExactly("missing-texture", "unreadable-texture", "unreadable-texture");
        assertThat(loaded.warnings().get(2).message()).contains("wide.png", "17000x17000");
        assertThat(loaded.scene().instances().get(0).material())
                .isEqualTo(Material.named("").metallic(1).build());
    }

    @Test
    void onlyBrightUntexturedPanelsCastNoShadow() throws IOException {
        assertThat(instanceOf(new QuadGltf().material("{'emissiveFactor':[1,0.8,0.3]}"))
                        .castsShadow())
                .isFalse();
        assertThat(instanceOf(new QuadGltf().material("{'emissiveFactor':[0.5,0.5,0.5]}"))
                        .castsShadow())
                .isTrue();
        assertThat(instanceOf(new QuadGltf()
                                .images(QuadGltf.dataUri("image/png", Fixtures.png()))
                                .material("{'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0}}"))
                        .castsShadow())
                .isTrue();
    }

    private Material materialOf(QuadGltf gltf) {
        return instanceOf(gltf).material();
    }

    private Instance instanceOf(QuadGltf gltf) {
        return load(gltf.writeIn(folder)).scene().instances().get(0);
    }
}
