package wattframe.generator.valley;

import static wattframe.generator.kit.Place.point;
import static wattframe.scene.Noise.smoothstep;

import org.joml.Vector3f;
import wattframe.scene.Noise;

/** The lie of the land. The river runs along Z with its surface at y = 0, and is narrowest at the origin. */
final class Land {
    /** Half the side of the square that the terrain covers. The mountains stand around it. */
    static final double EXTENT = 260;

    static final double BANK_HEIGHT = 1.1;

    private static final Noise SHORE = new Noise(3);
    private static final Noise HILLS = new Noise(14);
    private static final int NO_REPEAT = 1024;
    private static final double NARROWS = 7;
    private static final double POOL_END = 60;
    private static final double LAKE_END = -150;

    private Land() {}

    /** Roughly the distance from the water's edge; negative over water. */
    static double inland(double x, double z) {
        double halfWidth = NARROWS + 5 * smoothstep(3, 24, z) + 26 * smoothstep(4, 80, -z);
        double bays = 7 * (SHORE.fractal(x / 12, z / 12, NO_REPEAT, 3) - 0.5) * smoothstep(1, 12, Math.abs(z));
        return Math.max(Math.abs(x) - halfWidth, Math.max(z - POOL_END, LAKE_END - z)) + bays;
    }

    static double height(double x, double z) {
        double inland = inland(x, z);
        if (inland < 0) {
            return Math.max(-1.5, 0.4 * inland);
        }
        double hills = 46 * smoothstep(4, 150, inland) * (0.3 + HILLS.fractal(x / 70, z / 70, NO_REPEAT, 4));
        return BANK_HEIGHT * (1 - Math.exp(-inland / 1.8)) + hills;
    }

    static Vector3f ground(double x, double z) {
        return point(x, height(x, z), z);
    }

    /** From 0 to 1 on the footpath, which winds away from both ends of the bridge. */
    static double trail(double x, double z) {
        double centre = 5 * smoothstep(12, 30, Math.abs(x)) * Math.sin(x / 9);
        return smoothstep(1.9, 0.8, Math.abs(z - centre)) * smoothstep(70, 50, Math.abs(x));
    }

    /** From 0 to 1, in patches about {@code size} across. */
    static double patches(double x, double z, double size) {
        return HILLS.fractal(x / size + 40, z / size, NO_REPEAT, 3);
    }
}
