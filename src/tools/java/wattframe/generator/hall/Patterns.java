package wattframe.generator.hall;

import static wattframe.generator.kit.Painter.fromWhole;
import static wattframe.generator.kit.Painter.rgb;
import static wattframe.scene.Noise.smoothstep;

import org.joml.Vector4f;
import wattframe.scene.Noise;

/** The repeating patterns of the floor, walls and screens, each over the unit square. */
final class Patterns {
    private static final Noise GRAIN = new Noise(5);
    private static final int COURSES = 8;
    private static final int BLOCKS_PER_COURSE = 4;

    private Patterns() {}

    /** One bay of floor: a bordered field of diamonds around an eight-pointed star. */
    static Vector4f paving(double u, double v) {
        double x = Math.abs(u - 0.5);
        double y = Math.abs(v - 0.5);
        double square = Math.max(x, y);
        double star = star(x, y);
        if (square > 0.445) {
            return Marble.GREEN.colour(u, v);
        }
        if (square > 0.425) {
            return Marble.YELLOW.colour(u, v);
        }
        if (star < 0.17) {
            boolean ray = Math.sin(8 * Math.atan2(y, x)) > 0;
            return (star > 0.155 ? Marble.GREEN : ray ? Marble.RED : Marble.YELLOW).colour(2 * u, 2 * v);
        }
        double pitch = 0.425 / 2;
        if (fromWhole(x / pitch) + fromWhole(y / pitch) < 0.2 && star > 0.22) {
            return Marble.GREEN.colour(2 * u, 2 * v);
        }
        // Every slab is cut from another part of the block.
        double slab = Math.floor((u - 0.5) / pitch) * 0.37 + Math.floor((v - 0.5) / pitch) * 0.61;
        Vector4f ivory = Marble.IVORY.colour(u + slab, v + 2 * slab);
        return Math.min(fromWhole(x / pitch), fromWhole(y / pitch)) < 0.004 ? ivory.lerp(rgb(0x70634F), 0.5f) : ivory;
    }

    static Vector4f ashlar(double u, double v) {
        double scenario = Math.floor(v * COURSES);
        double block = Math.floor(alongCourse(u, v)) % BLOCKS_PER_COURSE;
        double tone = 0.5 * GRAIN.at(block, scenario, COURSES) + 0.5 * GRAIN.fractal(16 * u, 32 * v, 16, 4);
        return rgb(0x9C8A70).lerp(rgb(0xE9DBC0).lerp(rgb(0xCDB694), (float) tone), (float) offJoint(u, v));
    }

    static double ashlarRelief(double u, double v) {
        return 0.0016 * offJoint(u, v) + 0.0012 * GRAIN.fractal(48 * u, 48 * v, 48, 2);
    }

    static double hammerMarks(double u, double v) {
        return 0.0018 * GRAIN.at(24 * u, 24 * v, 24);
    }

    /** A screen of stars and crosses: white bars, and holes where alpha is zero. */
    static Vector4f lattice(double u, double v) {
        boolean bar = Math.abs(star(Math.abs(u - 0.5), Math.abs(v - 0.5)) - Math.sqrt(2) / 4) < 0.05;
        return new Vector4f(1, 1, 1, bar ? 1 : 0);
    }

    /** Half the side of the two crossed squares whose outline passes through a point of the first quadrant. */
    private static double star(double x, double y) {
        return Math.min(Math.max(x, y), (x + y) / Math.sqrt(2));
    }

    private static double alongCourse(double u, double v) {
        return u * BLOCKS_PER_COURSE + Math.floor(v * COURSES) / 2;
    }

    private static double offJoint(double u, double v) {
        double distance = Math.min(fromWhole(alongCourse(u, v)) / BLOCKS_PER_COURSE, fromWhole(v * COURSES) / COURSES);
        return smoothstep(0, 0.003, distance);
    }
}
