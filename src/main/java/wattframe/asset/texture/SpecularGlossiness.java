package wattframe.asset.texture;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import wattframe.image.Image;
import wattframe.image.Srgb;

/**
 * A specular-glossiness material, to be restated as the metallic-roughness one that reflects the same light.
 *
 * @param diffuse its factor, in linear light
 * @param diffuseMap in sRGB, with opacity in alpha
 * @param specularMap in sRGB, with glossiness in alpha
 */
public record SpecularGlossiness(
        Vector3fc diffuse, Vector3fc specular, float glossiness, Image diffuseMap, Image specularMap) {
    private static final float DIELECTRIC_F0 = 0.04f;
    private static final int ENCODED_STEPS = 8192;

    /** The maps hold all of it, so the factors that go with them are one. */
    public record Converted(Image baseColour, Image metallicRoughness) {}

    /** Returns the base colour and, in w, the metallic share. */
    public static Vector4f solve(Vector3fc diffuse, Vector3fc specular, Vector4f into) {
        float passed = (1 - Math.min(1, specular.get(specular.maxComponent()))) / (1 - DIELECTRIC_F0);
        float matte = passed * diffuse.get(diffuse.maxComponent());
        float shiny = specular.get(specular.maxComponent());
        // Base colour times (1 - m) is the diffuse light, and f0 blends 0.04 and base colour by m. That is a quadratic.
        float b = matte + shiny - 2 * DIELECTRIC_F0;
        float root = (float) Math.sqrt(Math.max(0, b * b + 4 * DIELECTRIC_F0 * (shiny - DIELECTRIC_F0)));
        float metallic = shiny <= DIELECTRIC_F0 ? 0 : Math.min(1, (root - b) / (2 * DIELECTRIC_F0));
        for (int i = 0; i < 3; i++) {
            // The diffuse light is the base colour's dielectric share, and the rest of f0 its metallic one.
            float ofMetal = metallic > 0 ? specular.get(i) - DIELECTRIC_F0 * (1 - metallic) : 0;
            into.setComponent(i, Math.max(0, Math.min(1, passed * diffuse.get(i) + ofMetal)));
        }
        return into.setComponent(3, metallic);
    }

    public Converted convert() {
        Extent extent = Pixels.larger(diffuseMap, specularMap);
        byte[] base = Pixels.resized(diffuseMap, extent).rgba().clone();
        byte[] packed = Pixels.resized(specularMap, extent).rgba().clone();
        // Powers for each of millions of texels would take seconds.
        float[] decoded = new float[256];
        byte[] encoded = new byte[ENCODED_STEPS + 1];
        IntStream.range(0, decoded.length).forEach(i -> decoded[i] = Srgb.decode(i / 255f));
        IntStream.range(0, encoded.length)
                .forEach(i -> encoded[i] = (byte) Math.round(255 * Srgb.encode((float) i / ENCODED_STEPS)));
        Vector3f matte = new Vector3f();
        Vector3f shiny = new Vector3f();
        Vector4f solved = new Vector4f();
        for (int at = 0; at < base.length; at += 4) {
            matte.set(decoded[base[at] & 255], decoded[base[at + 1] & 255], decoded[base[at + 2] & 255]);
            shiny.set(decoded[packed[at] & 255], decoded[packed[at + 1] & 255], decoded[packed[at + 2] & 255]);
            solve(matte.mul(diffuse), shiny.mul(specular), solved);
            for (int i = 0; i < 3; i++) {
                base[at + i] = encoded[Math.round(ENCODED_STEPS * solved.get(i))];
            }
            packed[at + 1] = (byte) Math.round(255 - glossiness * (packed[at + 3] & 255));
            packed[at + 2] = (byte) Math.round(255 * solved.w);
        }
        return new Converted(
                new Image(extent.width(), extent.height(), base), new Image(extent.width(), extent.height(), packed));
    }
}
