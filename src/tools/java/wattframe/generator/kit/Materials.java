package wattframe.generator.kit;

import wattframe.scene.Material;
import wattframe.scene.Material.Alpha;
import wattframe.scene.Material.Slot;
import wattframe.scene.TextureMap;

/** The kinds of material that every palette starts from. */
public final class Materials {
    private Materials() {}

    /** Takes part in the {@link OcclusionBake}. */
    public static Material.Builder baked(String name) {
        return Material.named(name).map(Slot.OCCLUSION, OcclusionBake.RAMP);
    }

    public static Material.Builder metal(String name, float roughness) {
        // A metal's neighbours are mirrored in it, not merely in its way, so it is darkened less.
        return baked(name).occlusionStrength(0.6f).metallic(1).roughness(roughness);
    }

    public static Material.Builder alphaTested(String name, int size, Painter.Paint paint) {
        return Material.named(name)
                .map(Slot.BASE_COLOUR, painted(size, paint))
                .alpha(Alpha.MASK)
                .doubleSided(true);
    }

    /** Black but for its own light, which lights nothing else. */
    public static Material.Builder glowing(String name, float red, float green, float blue) {
        return Material.named(name).colour(0, 0, 0).emissive(red, green, blue);
    }

    public static TextureMap painted(int size, Painter.Paint paint) {
        return TextureMap.repeating(Painter.paint(size, paint));
    }

    public static TextureMap relief(int size, Painter.Relief relief) {
        return TextureMap.repeating(Painter.normalMap(size, relief));
    }
}
