package wattframe.render.mesh.gpu;

import wattframe.scene.Material;
import wattframe.scene.TextureMap;

/** The stencil bits that mark the cells of the lattice, so that each lighting pass touches only its own. */
public final class Stencil {
    public static final int DIELECTRIC = 1;
    public static final int METAL = 2;
    public static final int GLOSSY = 4;
    public static final int COATED = 8;

    static final float MAX_TRACED_ROUGHNESS = 0.45f;
    static final float MIN_METALLIC = 0.02f;

    private Stencil() {}

    /** Returns the bits that any pixel of the material may set. */
    static int marksOf(Material material) {
        if (material.unlit()) {
            return 0;
        }
        TextureMap map = material.maps().get(Material.Slot.METALLIC_ROUGHNESS);
        int leastRough = 255;
        int leastMetallic = 255;
        int mostMetallic = map == null ? 255 : 0;
        byte[] texels = map == null ? new byte[0] : map.image().rgba();
        for (int i = 0; i < texels.length; i += 4) {
            leastRough = Math.min(leastRough, Byte.toUnsignedInt(texels[i + 1]));
            leastMetallic = Math.min(leastMetallic, Byte.toUnsignedInt(texels[i + 2]));
            mostMetallic = Math.max(mostMetallic, Byte.toUnsignedInt(texels[i + 2]));
        }
        return (material.metallic() * leastMetallic < 255 ? DIELECTRIC : 0)
                | (material.metallic() * mostMetallic >= 255 * MIN_METALLIC ? METAL : 0)
                | (material.roughness() * leastRough < 255 * MAX_TRACED_ROUGHNESS ? GLOSSY : 0)
                | (material.layers().isCoated() ? COATED : 0);
    }
}
