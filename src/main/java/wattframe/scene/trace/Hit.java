package wattframe.scene.trace;

import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import wattframe.image.Image;
import wattframe.image.Srgb;
import wattframe.scene.Instance;
import wattframe.scene.Material;
import wattframe.scene.TextureMap;

/**
 * Where a ray met a surface.
 *
 * @param u the weight of the triangle's second corner
 * @param v the weight of its third
 * @param normal the triangle's own, on the ray's side
 * @param fromBehind whether that is the back of a one-sided surface
 */
public record Hit(
        Instance instance,
        int triangle,
        float u,
        float v,
        float distance,
        Vector3fc position,
        Vector3fc normal,
        boolean fromBehind) {
    /** Returns the base colour, with its alpha. */
    public Vector4f colour() {
        Material material = instance.material();
        Vector4f colour = texel(Material.Slot.BASE_COLOUR).mul(material.baseColour());
        float[] own = instance.mesh().colours();
        return own.length == 0 ? colour : colour.mul(at(own, 4, 0), at(own, 4, 1), at(own, 4, 2), at(own, 4, 3));
    }

    /** Returns the share of light that it reflects. A metal counts as matte. */
    public Vector3f albedo() {
        return instance.material().unlit()
                ? new Vector3f()
                : colour().xyz(new Vector3f()).min(new Vector3f(0.95f));
    }

    public Vector3f emission() {
        Material material = instance.material();
        if (fromBehind || !(material.unlit() || material.emissive().lengthSquared() > 0)) {
            return new Vector3f();
        }
        return material.unlit()
                ? colour().xyz(new Vector3f())
                : texel(Material.Slot.EMISSIVE).xyz(new Vector3f()).mul(material.emissive());
    }

    public boolean isHole() {
        return instance.material().alpha() == Material.Alpha.MASK
                && colour().w < instance.material().alphaCutoff();
    }

    /** Every map is taken to repeat, and to be in sRGB. */
    private Vector4f texel(Material.Slot slot) {
        TextureMap map = instance.material().maps().get(slot);
        if (map == null) {
            return new Vector4f(1);
        }
        float[] uvs = map.uvSet() == 0 ? instance.mesh().uv0() : instance.mesh().uv1();
        Vector2f uv = uvs.length == 0 ? new Vector2f() : new Vector2f(at(uvs, 2, 0), at(uvs, 2, 1));
        map.transform().transformPosition(uv);
        Image image = map.image();
        int x = Math.floorMod((int) Math.floor(uv.x * image.width()), image.width());
        int y = Math.floorMod((int) Math.floor(uv.y * image.height()), image.height());
        return new Vector4f(
                Srgb.decode(image.channel(x, y, 0)),
                Srgb.decode(image.channel(x, y, 1)),
                Srgb.decode(image.channel(x, y, 2)),
                image.channel(x, y, 3));
    }

    private float at(float[] attribute, int width, int component) {
        int[] indices = instance.mesh().indices();
        return (1 - u - v) * attribute[width * indices[3 * triangle] + component]
                + u * attribute[width * indices[3 * triangle + 1] + component]
                + v * attribute[width * indices[3 * triangle + 2] + component];
    }
}
