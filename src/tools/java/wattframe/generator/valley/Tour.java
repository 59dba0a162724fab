package wattframe.generator.valley;

import static wattframe.generator.kit.SceneDescription.key;
import static wattframe.generator.kit.SceneDescription.xyz;

import java.util.List;
import wattframe.generator.kit.SceneDescription.Flight;
import wattframe.generator.kit.SceneDescription.View;

/** Where the camera starts, and its minute's flight, which is planned so that each effect's load rises and falls. */
final class Tour {
    static final View START = new View(xyz(-5.5, 1, 24), xyz(1.5, 3.4, -4), 54);

    private Tour() {}

    static Flight flight() {
        return new Flight(List.of(
                key(0, START.eye(), START.target(), START.fov()),
                // Skimming the pool and under the bridge: reflections.
                key(7, xyz(-1, 0.7, 13), xyz(1, 1, -4), 56),
                key(13, xyz(1, 0.8, -2), xyz(3, 1.6, -20), 58),
                // Along the wooded bank: cut-outs, several deep.
                key(19, xyz(4, 2.5, -13), xyz(16, 5, -15), 56),
                key(25, xyz(5.5, 3.6, -6), xyz(13, 3.5, 3), 56),
                key(29, xyz(13.5, 3.3, -0.6), xyz(6, 3, 4), 58),
                // Over the bridge: steel, and its fine shadows on the deck.
                key(33, xyz(10.5, 2.8, 0), xyz(0, 2.6, 0), 58),
                key(39, xyz(1, 3.1, 0.3), xyz(-6, 2.5, -1.5), 56),
                key(44, xyz(-12.2, 3.2, 0.2), xyz(-11.5, 5, -9), 56),
                // Above the trees, facing peaks and sky: almost nothing to do.
                key(49, xyz(-12, 12, 7), xyz(-6, 24, -30), 46),
                key(54, xyz(-13, 6, 18), xyz(1, 3, -4), 52),
                key(60, START.eye(), START.target(), START.fov())));
    }
}
