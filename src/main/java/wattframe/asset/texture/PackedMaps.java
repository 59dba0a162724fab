package wattframe.asset.texture;

import java.util.HashMap;
import java.util.Map;
import org.joml.Vector4f;
import wattframe.image.Image;

/** Packs the separate pictures of older formats into the channels that glTF uses, each combination once. */
public final class PackedMaps {
    /** White stands for a map that is absent. */
    public static final Image WHITE = new Image(1, 1, new byte[] {-1, -1, -1, -1});

    private static final int ALPHA = 3;
    private static final int CUT_OFF = 128;

    private record Packing(Image base, Image source, int from, int to) {}

    private final Map<Packing, Image> packed = new HashMap<>();
    private final Map<Image, Boolean> holed = new HashMap<>();
    private final Map<Image, Image> means = new HashMap<>();
    private final Map<SpecularGlossiness, SpecularGlossiness.Converted> converted = new HashMap<>();

    /** An alpha channel that hides everything is one that an exporter left empty. */
    public boolean hasHoles(Image colour) {
        return holed.computeIfAbsent(colour, image -> {
            double hidden = Pixels.share(image, ALPHA, alpha -> alpha < CUT_OFF);
            return hidden > 0 && hidden < 1;
        });
    }

    /** A mask is either a grey picture, or one with an alpha channel: often the colour map itself. */
    public Image withMask(Image colour, Image mask) {
        return mask.equals(colour) ? colour : pack(colour, mask, hasHoles(mask) ? ALPHA : 0, ALPHA);
    }

    public Image metallicRoughness(Image metallic, Image roughness) {
        return pack(metallic, roughness, 1, 1);
    }

    public SpecularGlossiness.Converted converted(SpecularGlossiness material) {
        return converted.computeIfAbsent(material, SpecularGlossiness::convert);
    }

    /** Returns the mean of each channel as it is stored, from 0 to 1. */
    public Vector4f mean(Image image) {
        Image texel = means.computeIfAbsent(image, whole -> Pixels.resized(whole, new Extent(1, 1)));
        return new Vector4f(
                texel.channel(0, 0, 0), texel.channel(0, 0, 1), texel.channel(0, 0, 2), texel.channel(0, 0, 3));
    }

    private Image pack(Image base, Image source, int from, int to) {
        return packed.computeIfAbsent(new Packing(base, source, from, to), unused -> {
            Extent extent = Pixels.larger(base, source);
            byte[] rgba = Pixels.resized(base, extent).rgba().clone();
            byte[] other = Pixels.resized(source, extent).rgba();
            for (int at = 0; at < rgba.length; at += 4) {
                rgba[at + to] = other[at + from];
            }
            return new Image(extent.width(), extent.height(), rgba);
        });
    }
}
