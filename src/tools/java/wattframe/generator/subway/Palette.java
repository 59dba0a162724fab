package wattframe.generator.subway;

import static wattframe.generator.kit.Materials.alphaTested;
import static wattframe.generator.kit.Materials.baked;
import static wattframe.generator.kit.Materials.glowing;
import static wattframe.generator.kit.Materials.metal;
import static wattframe.generator.kit.Materials.painted;
import static wattframe.generator.kit.Materials.relief;

import java.util.List;
import wattframe.generator.kit.Painter;
import wattframe.scene.Material;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Material.Slot;
import wattframe.scene.TextureMap;

/** The station's materials. */
final class Palette {
    private static final TextureMap GLAZE = painted(256, Patterns::wallTiles);
    private static final TextureMap BEVELS = relief(256, Patterns::wallRelief);

    static final Material FLOOR = baked("wet slate")
            .map(Slot.BASE_COLOUR, painted(1024, Patterns::floor))
            .map(Slot.METALLIC_ROUGHNESS, painted(512, Patterns::floorRoughness))
            .map(Slot.NORMAL, relief(1024, Patterns::floorRelief))
            .build();
    static final Material CREAM_TILE =
            tile("cream tile", 0.3f).colour(0.8f, 0.72f, 0.56f).build();
    static final Material GREEN_TILE =
            tile("green tile", 0.16f).colour(0.012f, 0.2f, 0.19f).build();
    // Too rough for traced reflections, so that looking up is a light load.
    static final Material VAULT_TILE =
            tile("vault tile", 0.46f).colour(0.74f, 0.64f, 0.48f).build();
    static final Material GRIMY_TILE =
            tile("grimy tile", 0.3f).colour(0.1f, 0.075f, 0.06f).build();
    static final Material WARNING = baked("studded strip")
            .colour(0.8f, 0.5f, 0.02f)
            .map(Slot.NORMAL, relief(64, Patterns::studs))
            .roughness(0.3f)
            .build();
    static final Material STONE =
            baked("stone").colour(0.3f, 0.28f, 0.25f).roughness(0.6f).build();
    static final Material BALLAST = Material.named("ballast")
            .map(Slot.BASE_COLOUR, painted(256, Patterns::ballast))
            .build();
    static final Material SOOT =
            Material.named("soot").colour(0.012f, 0.012f, 0.014f).build();
    static final Material OAK =
            baked("oak").colour(0.42f, 0.17f, 0.05f).roughness(0.35f).build();
    static final Material IRON =
            baked("painted iron").colour(0.012f, 0.075f, 0.08f).roughness(0.35f).build();
    static final Material RED = Material.named("red enamel")
            .colour(0.5f, 0.02f, 0.012f)
            .roughness(0.2f)
            .build();
    static final Material BLUE = Material.named("blue enamel")
            .colour(0.008f, 0.03f, 0.17f)
            .roughness(0.2f)
            .build();
    // Lamps cannot move with the train, so its inside glows as if they lit it.
    static final Material LINING = Material.named("lining")
            .colour(0.6f, 0.5f, 0.35f)
            .emissive(0.62f, 0.42f, 0.2f)
            .build();
    static final Material SEAT = baked("seat")
            .colour(0.42f, 0.17f, 0.05f)
            .emissive(0.13f, 0.04f, 0.008f)
            .roughness(0.35f)
            .build();
    static final Material CAB = Material.named("cab")
            .map(Slot.BASE_COLOUR, painted(512, Cab::livery))
            .roughness(0.14f)
            .build();

    static final Material STEEL =
            metal("stainless steel", 0.26f).colour(0.76f, 0.78f, 0.8f).build();
    static final Material BRASS =
            metal("brass", 0.28f).colour(0.95f, 0.66f, 0.28f).build();
    static final Material GRATING = alphaTested("grating", 128, Patterns::grating)
            .colour(0.02f, 0.05f, 0.05f)
            .build();
    static final Material GLASS = Material.named("glass")
            .colour(0.25f, 0.5f, 0.48f)
            .opacity(0.15f)
            .roughness(0.06f)
            .alpha(Alpha.BLEND)
            .build();

    static final Material GLOBE = glowing("globe", 7, 4.4f, 1.7f).build();
    static final Material WHITE_LIGHT = glowing("white light", 7, 7.5f, 8).build();
    static final Material RED_LIGHT = glowing("red light", 2, 0.02f, 0.01f).build();
    static final Material AMBER_LETTERS =
            glowing("amber letters", 2.4f, 0.9f, 0.05f).build();
    static final Material GREEN_LETTERS =
            glowing("green letters", 0.1f, 1.8f, 0.6f).build();
    static final Material WHITE_LETTERS =
            glowing("white letters", 0.9f, 0.88f, 0.8f).build();
    static final List<Material> POSTERS = List.of(
            poster("dusk poster", Patterns.poster(0xC22E5A, 0xFFB347, 0x2A1650)),
            poster("coast poster", Patterns.poster(0x1479C9, 0xBDF0E0, 0x05465A)));

    private Palette() {}

    private static Material.Builder tile(String name, float roughness) {
        return baked(name).map(Slot.BASE_COLOUR, GLAZE).map(Slot.NORMAL, BEVELS).roughness(roughness);
    }

    private static Material poster(String name, Painter.Paint picture) {
        return glowing(name, 1, 1, 1)
                .map(Slot.EMISSIVE, painted(384, picture))
                .roughness(0.1f)
                .build();
    }
}
