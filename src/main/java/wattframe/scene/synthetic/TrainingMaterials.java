package wattframe.scene.synthetic;

import org.joml.Matrix3x2f;
import org.joml.Vector3f;
import wattframe.image.Image;
import wattframe.scene.Material;
import wattframe.scene.Material.Slot;
import wattframe.scene.TextureMap;

/**
 * Random materials in proportions that are themselves random, so that scenes differ from each other as real ones do.
 */
final class TrainingMaterials {
    private final SceneRandom random;
    private final TrainingTextures textures;
    private final float metalShare;
    private final float glossShare;
    private final float texturedShare;
    private final float fullyMappedShare;
    private final float darkest;

    TrainingMaterials(SceneRandom random, TrainingTextures textures) {
        this.random = random;
        this.textures = textures;
        metalShare = random.chance(0.2) ? random.between(0.5, 1) : random.between(0, 0.3);
        glossShare = random.between(0, 0.8);
        texturedShare = random.between(0, 1.1);
        fullyMappedShare = random.chance(0.5) ? 0 : random.between(0, 1.1);
        darkest = random.spread(0.03, 0.6);
    }

    Material solid() {
        boolean metal = random.chance(metalShare);
        Material.Builder material = coloured("solid", metal ? 0.5 : darkest)
                .metallic(metal ? 1 : 0)
                .roughness(
                        random.chance(glossShare) || (metal && random.chance(0.5))
                                ? random.between(0.03, 0.44)
                                : random.between(0.46, 1))
                .doubleSided(random.chance(0.3));
        if (!random.chance(texturedShare)) {
            return material.build();
        }
        float repeats = random.spread(0.5, 6);
        material.map(Slot.BASE_COLOUR, tiled(random.oneOf(textures.colours), repeats));
        if (random.chance(fullyMappedShare)) {
            material.map(Slot.NORMAL, tiled(textures.normals, repeats)).normalScale(random.between(0.1, 1));
            if (random.chance(0.6)) {
                material.map(Slot.METALLIC_ROUGHNESS, tiled(textures.packed, repeats))
                        .map(Slot.OCCLUSION, tiled(textures.packed, repeats))
                        .map(Slot.EMISSIVE, tiled(textures.sparks, repeats))
                        .emissive(0.5f, 0.3f, 0.1f);
            }
        }
        return material.build();
    }

    Material foliage() {
        return coloured("foliage", 0.1)
                .map(Slot.BASE_COLOUR, tiled(random.oneOf(textures.leaves), 1))
                .alpha(Material.Alpha.MASK)
                .doubleSided(true)
                .roughness(0.7f)
                .build();
    }

    Material glass() {
        return coloured("glass", 0.6)
                .opacity(random.between(0.1, 0.5))
                .alpha(Material.Alpha.BLEND)
                .roughness(0.05f)
                .doubleSided(random.chance(0.5))
                .build();
    }

    Material panel() {
        Vector3f glow = random.colour(2, 12);
        return Material.named("panel")
                .colour(0, 0, 0)
                .emissive(glow.x, glow.y, glow.z)
                .doubleSided(true)
                .build();
    }

    private Material.Builder coloured(String name, double lowest) {
        Vector3f colour = random.colour(lowest, 0.9);
        return Material.named(name).colour(colour.x, colour.y, colour.z);
    }

    private static TextureMap tiled(Image image, float repeats) {
        return new TextureMap(
                image, TextureMap.Wrap.REPEAT, TextureMap.Wrap.REPEAT, false, 0, new Matrix3x2f().scale(repeats));
    }
}
