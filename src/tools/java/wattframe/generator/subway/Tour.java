package wattframe.generator.subway;

import static wattframe.generator.kit.SceneDescription.key;
import static wattframe.generator.kit.SceneDescription.xyz;

import java.util.List;
import wattframe.generator.kit.SceneDescription.Flight;
import wattframe.generator.kit.SceneDescription.View;

/** Where the camera starts, and its minute's flight, which is planned so that each effect's load rises and falls. */
final class Tour {
    static final View START = new View(xyz(-1.9, 0.85, 13.6), xyz(0.55, 1.95, 2), 55);

    private Tour() {}

    static Flight flight() {
        return new Flight(List.of(
                key(0, START.eye(), START.target(), START.fov()),
                // Past the cab and along the train: steel and glass fill the view.
                key(6, xyz(0.2, 1.4, 10.8), xyz(2.6, 1.2, 6), 56),
                key(12, xyz(0.5, 1.3, 4), xyz(2.2, 1, 0), 56),
                key(18, xyz(0, 1.5, -5), xyz(0.6, 1.4, -12), 58),
                // To the stair, and up at the sky: few lamps, and almost nothing glossy.
                key(24, xyz(-1.4, 1.6, -14.5), xyz(-2.2, 2.4, -22), 58),
                key(29, xyz(-1.4, 2.3, -20.5), xyz(-2.4, 7, -27), 54),
                key(33, xyz(-1.6, 1.9, -18.6), xyz(-5, 2, -17), 58),
                // Back down the whole platform: every lamp at once.
                key(37, xyz(-2, 1.6, -16), xyz(-2, 1.6, -6), 62),
                // Low over the puddles, into the gratings' shadows.
                key(44, xyz(-1.8, 0.45, -5), xyz(-2.2, 0.7, 5), 60),
                key(50, xyz(-1.6, 1.3, 4), xyz(-4.4, 0.5, 7.5), 56),
                key(55, xyz(-1.2, 1.4, 11), xyz(-4.6, 1, 8.5), 56),
                key(60, START.eye(), START.target(), START.fov())));
    }
}
