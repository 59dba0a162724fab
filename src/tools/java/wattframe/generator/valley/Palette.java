package wattframe.generator.valley;

import static wattframe.generator.kit.Materials.alphaTested;
import static wattframe.generator.kit.Materials.glowing;
import static wattframe.generator.kit.Materials.painted;
import static wattframe.generator.kit.Materials.relief;

import wattframe.generator.kit.Surfaces;
import wattframe.scene.Material;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Material.Slot;
import wattframe.scene.TextureMap;

/** The valley's materials. None is baked: its plants carry their shade in vertex colours. */
final class Palette {
    private static final TextureMap SPRAY = painted(256, Leaves::spray);
    private static final TextureMap SPIRE = painted(128, Leaves::spire);

    static final Material TURF = Material.named("turf")
            .map(Slot.BASE_COLOUR, painted(512, Patterns::turf))
            .build();
    static final Material WATER = Material.named("water")
            .colour(0.002f, 0.028f, 0.038f)
            .map(Slot.NORMAL, relief(256, Patterns::ripples))
            // The map is steeper than wanted, so that eight bits hold its slopes smoothly.
            .normalScale(0.16f)
            .roughness(0.05f)
            .build();
    // The renderer has no fog, so distant things glow with the light of the air in front of them.
    static final Material MOUNTAIN = Material.named("mountain")
            .map(Slot.BASE_COLOUR, painted(1024, Mountains::colour))
            .map(Slot.NORMAL, relief(1024, Mountains::elevation))
            .colour(0.66f, 0.68f, 0.72f)
            .emissive(0.05f, 0.08f, 0.135f)
            .build();
    static final Material FAR_SPRUCE = farTree("far spruce", 0.05f, 0.11f, 0.035f);
    static final Material FAR_LARCH = farTree("far larch", 0.36f, 0.23f, 0.03f);

    static final Material GRANITE = Material.named("granite")
            .map(Slot.BASE_COLOUR, painted(256, Patterns::granite))
            .map(Slot.NORMAL, relief(256, Patterns::graniteRelief))
            .roughness(0.6f)
            .build();
    static final Material BIRCH_BARK = Material.named("birch bark")
            .map(Slot.BASE_COLOUR, painted(256, Patterns::birchBark))
            .build();
    static final Material SPRUCE_BARK =
            Material.named("spruce bark").colour(0.09f, 0.055f, 0.035f).build();
    static final Material GOLDEN_LEAVES = leaves("golden leaves", 0.8f, 0.52f, 0.03f);
    static final Material RUSSET_LEAVES = leaves("russet leaves", 0.68f, 0.18f, 0.02f);
    static final Material GREEN_LEAVES = leaves("green leaves", 0.36f, 0.46f, 0.05f);
    static final Material BOUGH =
            foliage("spruce bough", painted(256, Leaves::bough)).build();
    static final Material GRASS = foliage("grass", painted(256, Leaves::grass)).build();
    static final Material LUPINS =
            foliage("lupins", painted(256, Leaves::lupins)).build();

    static final Material TIMBER = Material.named("timber")
            .map(Slot.BASE_COLOUR, painted(128, Patterns::timber))
            .roughness(0.55f)
            .build();
    static final Material STEEL = Material.named("steel")
            .colour(0.66f, 0.67f, 0.69f)
            .metallic(1)
            .roughness(0.42f)
            .build();
    static final Material RED_STEEL = Material.named("red steel")
            .colour(0.85f, 0.1f, 0.05f)
            .metallic(1)
            .roughness(0.42f)
            .build();
    static final Material LANTERN = glowing("lantern", 8, 4.6f, 1.6f).build();

    private Palette() {}

    /** One-sided, since most plants' meshes are {@linkplain Surfaces#twoFaced two-faced} already. */
    private static Material.Builder foliage(String name, TextureMap alphaTested) {
        return Material.named(name).map(Slot.BASE_COLOUR, alphaTested).alpha(Alpha.MASK);
    }

    private static Material farTree(String name, float red, float green, float blue) {
        return foliage(name, SPIRE)
                .doubleSided(true)
                .colour(red, green, blue)
                .emissive(0.012f, 0.022f, 0.028f)
                .build();
    }

    private static Material leaves(String name, float red, float green, float blue) {
        // A little emission stands in for the sunlight that comes through a thin leaf.
        float through = 0.05f;
        return foliage(name, SPRAY)
                .colour(red, green, blue)
                .emissive(through * red, through * green, through * blue)
                .build();
    }
}
