package wattframe.generator.hall;

import static wattframe.generator.kit.Materials.alphaTested;
import static wattframe.generator.kit.Materials.baked;
import static wattframe.generator.kit.Materials.metal;
import static wattframe.generator.kit.Materials.painted;

import wattframe.generator.kit.Painter;
import wattframe.scene.Material;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Material.Slot;
import wattframe.scene.TextureMap;

/** The hall's materials. */
final class Palette {
    static final Material PAVING = baked("paving")
            .map(Slot.BASE_COLOUR, painted(1024, Patterns::paving))
            .roughness(0.1f)
            .build();
    static final Material ASHLAR = baked("ashlar")
            .map(Slot.BASE_COLOUR, painted(512, Patterns::ashlar))
            .map(Slot.NORMAL, TextureMap.repeating(Painter.normalMap(512, Patterns::ashlarRelief)))
            .roughness(0.85f)
            .build();
    static final Material TRIM =
            baked("trim").colour(0.86f, 0.76f, 0.6f).roughness(0.6f).build();
    static final Material RED_MARBLE = polished("red marble", Marble.RED);
    static final Material GREEN_MARBLE = polished("green marble", Marble.GREEN);
    static final Material BLUE =
            baked("blue plaster").colour(0.025f, 0.075f, 0.15f).roughness(0.7f).build();
    static final Material SOIL =
            Material.named("soil").colour(0.03f, 0.02f, 0.012f).build();
    static final Material BARK =
            Material.named("bark").colour(0.14f, 0.09f, 0.05f).build();
    static final Material FRUIT =
            Material.named("orange").colour(0.95f, 0.3f, 0.02f).roughness(0.5f).build();

    static final Material GOLD = metal("gold", 0.2f).colour(1, 0.7f, 0.29f).build();
    static final Material GILDING =
            metal("gilding", 0.42f).colour(1, 0.67f, 0.26f).build();
    static final Material STEEL =
            metal("steel", 0.15f).colour(0.78f, 0.8f, 0.83f).build();
    static final Material BRONZE = metal("hammered bronze", 0.3f)
            .colour(0.6f, 0.38f, 0.2f)
            .map(Slot.NORMAL, TextureMap.repeating(Painter.normalMap(128, Patterns::hammerMarks)))
            .build();

    static final Material LATTICE = alphaTested("lattice", 256, Patterns::lattice)
            .colour(0.3f, 0.19f, 0.08f)
            .metallic(1)
            .roughness(0.5f)
            .build();
    static final Material FROND =
            alphaTested("palm frond", 512, Leaves::frond).roughness(0.5f).build();
    static final Material SPRIG =
            alphaTested("orange sprig", 256, Leaves::sprig).roughness(0.5f).build();
    static final Material SHADED_SPRIG = alphaTested("shaded orange sprig", 256, Leaves::sprig)
            .colour(0.35f, 0.42f, 0.4f)
            .build();

    static final Material GLASS = Material.named("glass")
            .colour(0.75f, 0.9f, 0.88f)
            .opacity(0.2f)
            .roughness(0.06f)
            .alpha(Alpha.BLEND)
            .build();
    static final Material FLAME =
            Material.named("lamp").colour(0, 0, 0).emissive(9, 5.4f, 2.2f).build();

    private Palette() {}

    private static Material polished(String name, Marble marble) {
        return baked(name)
                .map(Slot.BASE_COLOUR, painted(512, marble::colour))
                .roughness(0.18f)
                .build();
    }
}
