package wattframe.generator.subway;

import static wattframe.generator.kit.Painter.fromWhole;
import static wattframe.generator.kit.Painter.rgb;
import static wattframe.scene.Noise.smoothstep;

import org.joml.Vector4f;
import wattframe.generator.kit.Painter;
import wattframe.scene.Noise;

/** The station's textures, each over the unit square. */
final class Patterns {
    private static final Noise GRAIN = new Noise(21);
    private static final Noise RAIN = new Noise(8);
    private static final int FLAGS = 16;
    private static final int COURSES = 8;
    private static final int TILES_PER_COURSE = 4;

    private Patterns() {}

    /** Slate flags in two tones, darker where they are wet. */
    static Vector4f floor(double u, double v) {
        double column = Math.floor(u * FLAGS);
        double row = Math.floor(v * FLAGS);
        double tone = 0.6 * GRAIN.at(column, row, FLAGS) + 0.4 * GRAIN.fractal(48 * u, 48 * v, 48, 3);
        Vector4f slate = (column + row) % 2 == 0 ? rgb(0x59646A) : rgb(0x8F8E86);
        Vector4f flag = rgb(0x24241F).lerp(slate.lerp(rgb(0x3C4246), (float) (0.5 * tone)), (float) offFlagJoint(u, v));
        return flag.lerp(rgb(0x10161A), (float) (0.5 * puddle(u, v)));
    }

    static Vector4f floorRoughness(double u, double v) {
        double damp = 0.17 + 0.16 * GRAIN.fractal(12 * u, 12 * v, 12, 3);
        return new Vector4f(1, (float) (0.04 + (1 - puddle(u, v)) * damp), 0, 1);
    }

    /** Standing water is level, whatever lies under it. */
    static double floorRelief(double u, double v) {
        return (1 - puddle(u, v)) * (0.0003 * offFlagJoint(u, v) + 0.0004 * GRAIN.at(64 * u, 64 * v, 64));
    }

    /** Near-white, for a material to colour. */
    static Vector4f wallTiles(double u, double v) {
        double tone = GRAIN.at(Math.floor(alongCourse(u, v)) % TILES_PER_COURSE, Math.floor(v * COURSES), COURSES);
        Vector4f glaze = rgb(0xFFFFFF).lerp(rgb(0xD6D6D0), (float) tone);
        return rgb(0x85807A).lerp(glaze, (float) smoothstep(0.002, 0.006, fromTileJoint(u, v)));
    }

    static double wallRelief(double u, double v) {
        return 0.003 * smoothstep(0, 0.018, fromTileJoint(u, v)) + 0.002 * GRAIN.at(8 * u, 8 * v, 8);
    }

    static double studs(double u, double v) {
        return 0.02 * smoothstep(0.34, 0.2, Math.hypot(fromWhole(4 * u), fromWhole(4 * v)));
    }

    static Vector4f ballast(double u, double v) {
        return rgb(0x151413).lerp(rgb(0x5E574F), (float) GRAIN.fractal(24 * u, 24 * v, 24, 2));
    }

    /** White bars and rings, and holes where alpha is zero. */
    static Vector4f grating(double u, double v) {
        boolean bar = Math.min(fromWhole(u), fromWhole(v)) < 0.055;
        boolean ring = Math.abs(Math.hypot(fromWhole(u), fromWhole(v)) - 0.3) < 0.035;
        return new Vector4f(1, 1, 1, bar || ring ? 1 : 0);
    }

    /** A travel poster: a sun behind ranges of hills. */
    static Painter.Paint poster(int sky, int horizon, int land) {
        Noise skyline = new Noise(sky);
        int ranges = 4;
        return (u, v) -> {
            for (int range = ranges; range > 0; range--) {
                if (v > 0.3 + 0.12 * range + 0.25 * skyline.fractal(3 * u, 5.0 * range, 64, 3) - 0.1) {
                    return rgb(horizon).lerp(rgb(land), 0.2f + 0.8f * range / ranges);
                }
            }
            boolean sun = Math.hypot(1.5 * (u - 0.62), v - 0.36) < 0.17;
            return sun ? rgb(0xFFF6D8) : rgb(sky).lerp(rgb(horizon), (float) smoothstep(0, 0.55, v));
        };
    }

    private static double puddle(double u, double v) {
        return smoothstep(0.44, 0.52, RAIN.fractal(4 * u, 4 * v, 4, 4));
    }

    private static double offFlagJoint(double u, double v) {
        return smoothstep(0.008, 0.035, Math.min(fromWhole(u * FLAGS), fromWhole(v * FLAGS)));
    }

    private static double alongCourse(double u, double v) {
        return u * TILES_PER_COURSE + Math.floor(v * COURSES) / 2;
    }

    private static double fromTileJoint(double u, double v) {
        return Math.min(fromWhole(alongCourse(u, v)) / TILES_PER_COURSE, fromWhole(v * COURSES) / COURSES);
    }
}
