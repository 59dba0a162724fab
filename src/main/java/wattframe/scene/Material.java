package wattframe.scene;

import java.util.EnumMap;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** A glTF metallic-roughness material. Each factor multiplies its map, if there is one. */
public record Material(
        String name,
        Vector4fc baseColour,
        float metallic,
        float roughness,
        Vector3fc emissive,
        float normalScale,
        float occlusionStrength,
        Alpha alpha,
        float alphaCutoff,
        boolean doubleSided,
        boolean unlit,
        Layers layers,
        Map<Slot, TextureMap> maps) {

    /** What the base colour's alpha means. */
    public enum Alpha {
        OPAQUE,
        MASK,
        BLEND
    }

    /** The maps, with glTF's channels: roughness in green, metallic in blue, and other single values in red. */
    public enum Slot {
        BASE_COLOUR,
        METALLIC_ROUGHNESS,
        NORMAL,
        OCCLUSION,
        EMISSIVE,
        TRANSMISSION,
        CLEAR_COAT,
        CLEAR_COAT_ROUGHNESS,
        CLEAR_COAT_NORMAL,
        SHEEN_COLOUR;

        public boolean isSrgb() {
            return this == BASE_COLOUR || this == EMISSIVE || this == SHEEN_COLOUR;
        }
    }

    public Material {
        maps = Map.copyOf(maps);
    }

    /** Returns the base colour without its alpha. */
    public Vector3f colour() {
        return new Vector3f(baseColour.x(), baseColour.y(), baseColour.z());
    }

    /** Tells whether what lies behind it shows through, so that it is drawn after all that is opaque. */
    public boolean isBlended() {
        return alpha == Alpha.BLEND || layers.transmission() > 0;
    }

    public Material withLayers(Layers other) {
        return new Material(
                name,
                baseColour,
                metallic,
                roughness,
                emissive,
                normalScale,
                occlusionStrength,
                alpha,
                alphaCutoff,
                doubleSided,
                unlit,
                other,
                maps);
    }

    public Material withBothSides() {
        return new Material(
                name,
                baseColour,
                metallic,
                roughness,
                emissive,
                normalScale,
                occlusionStrength,
                alpha,
                alphaCutoff,
                true,
                unlit,
                layers,
                maps);
    }

    /** Starts from an opaque, white, rough dielectric. */
    public static Builder named(String name) {
        return new Builder(name);
    }

    /** Collects the properties that differ from the default. */
    public static final class Builder {
        private final String name;
        private final Vector4f baseColour = new Vector4f(1);
        private final Vector3f emissive = new Vector3f();
        private final Map<Slot, TextureMap> maps = new EnumMap<>(Slot.class);
        private float metallic;
        private float roughness = 1;
        private float normalScale = 1;
        private float occlusionStrength = 1;
        private Alpha alpha = Alpha.OPAQUE;
        private float alphaCutoff = 0.5f;
        private boolean doubleSided;
        private boolean unlit;
        private Layers layers = Layers.NONE;

        private Builder(String name) {
            this.name = name;
        }

        public Builder colour(float red, float green, float blue) {
            baseColour.set(red, green, blue, baseColour.w);
            return this;
        }

        public Builder opacity(float value) {
            baseColour.w = value;
            return this;
        }

        public Builder emissive(float red, float green, float blue) {
            emissive.set(red, green, blue);
            return this;
        }

        public Builder map(Slot slot, TextureMap map) {
            maps.put(slot, map);
            return this;
        }

        public Builder metallic(float value) {
            metallic = value;
            return this;
        }

        public Builder roughness(float value) {
            roughness = value;
            return this;
        }

        public Builder normalScale(float value) {
            normalScale = value;
            return this;
        }

        public Builder occlusionStrength(float value) {
            occlusionStrength = value;
            return this;
        }

        public Builder alpha(Alpha value) {
            alpha = value;
            return this;
        }

        public Builder alphaCutoff(float value) {
            alphaCutoff = value;
            return this;
        }

        public Builder doubleSided(boolean value) {
            doubleSided = value;
            return this;
        }

        public Builder unlit(boolean value) {
            unlit = value;
            return this;
        }

        public Builder layers(Layers value) {
            layers = value;
            return this;
        }

        public Material build() {
            return new Material(
                    name,
                    new Vector4f(baseColour),
                    metallic,
                    roughness,
                    new Vector3f(emissive),
                    normalScale,
                    occlusionStrength,
                    alpha,
                    alphaCutoff,
                    doubleSided,
                    unlit,
                    layers,
                    maps);
        }
    }
}
