package wattframe.asset.view;

import org.joml.Vector3fc;
import wattframe.scene.Material;

/**
 * Where a ray meets a surface.
 *
 * @param normal the unit normal of the surface's front, whichever side the ray meets
 */
record Hit(float distance, Vector3fc normal, boolean isFront, Material material) {
    /** The renderer culls the back of a one-sided surface. */
    boolean isDrawn() {
        return isFront || material.doubleSided();
    }

    boolean isOpaque() {
        return material.alpha() == Material.Alpha.OPAQUE && !material.isBlended();
    }
}
