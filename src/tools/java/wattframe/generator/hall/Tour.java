package wattframe.generator.hall;

import static wattframe.generator.kit.SceneDescription.key;
import static wattframe.generator.kit.SceneDescription.xyz;

import java.util.List;
import wattframe.generator.kit.SceneDescription;

/** Where the camera starts, and its minute's flight, which is planned so that each effect's load rises and falls. */
final class Tour {
    static final SceneDescription.View START = new SceneDescription.View(xyz(-0.45, 1.15, 7.2), xyz(0.2, 3, -6), 62);

    private Tour() {}

    static SceneDescription.Flight flight() {
        return new SceneDescription.Flight(List.of(
                key(0, START.eye(), START.target(), START.fov()),
                // Up to the armillary and around it: metal fills the view.
                key(7, xyz(1.2, 1.9, 2.5), xyz(0, 2.6, -3), 58),
                key(12, xyz(1.7, 2.5, -0.6), xyz(0, 2.45, -2), 52),
                key(17, xyz(1.6, 2.4, -3.8), xyz(-0.2, 2.45, -2), 52),
                // Through the far arcade past an orange tree: cut-outs.
                key(22, xyz(-0.8, 1.9, -5.6), xyz(-3, 1.9, -4), 55),
                key(26, xyz(-3.4, 1.8, -6.1), xyz(-3.4, 2, -2), 55),
                // Along the aisle to a bare wall: almost nothing to do.
                key(30, xyz(-5.8, 1.8, -4.5), xyz(-6, 2.2, 6), 60),
                key(37, xyz(-5.8, 2.2, 7.5), xyz(-5.9, 2.6, 14), 50),
                key(40, xyz(-5.4, 2.1, 9.8), xyz(-3.5, 2.6, 13), 50),
                // Up at the vault and the sky.
                key(44, xyz(-2.8, 1.8, 10.1), xyz(1, 6, 9), 62),
                key(48, xyz(-0.6, 1.2, 10), xyz(0.6, 9, 3), 66),
                // Low over the floor: reflections.
                key(53, xyz(0, 0.35, 9.4), xyz(0.2, 0.5, -2), 58),
                key(56, xyz(0.6, 0.4, 8.4), xyz(0, 0.9, -3), 58),
                key(60, START.eye(), START.target(), START.fov())));
    }
}
