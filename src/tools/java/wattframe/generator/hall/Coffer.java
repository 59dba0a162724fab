package wattframe.generator.hall;

import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Sweep;

/** A stepped ceiling panel with a gilded boss: one unit square in the XZ plane, facing down. */
final class Coffer {
    private static final float DEPTH = 0.16f;

    private Coffer() {}

    static Assembly build() {
        Profile frame =
                Profile.from(0.34, DEPTH / 2).to(0.4, DEPTH / 2).to(0.4, 0).to(0.5, 0);
        Profile fillet = Profile.from(0.3, DEPTH).to(0.34, DEPTH / 2);
        Profile panel = Profile.from(0, DEPTH).to(0.3, DEPTH);
        Profile boss = Profile.from(0, DEPTH - 0.08).to(0.11, DEPTH);
        return new Assembly()
                .add(Surfaces.prism(frame, 4), Palette.TRIM)
                .add(Surfaces.prism(fillet, 4), Palette.GILDING)
                .add(Surfaces.prism(panel, 4), Palette.BLUE)
                .add(Sweep.lathe(boss, 8), Palette.GILDING);
    }
}
