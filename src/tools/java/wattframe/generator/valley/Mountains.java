package wattframe.generator.valley;

import static wattframe.generator.kit.Painter.rgb;
import static wattframe.generator.kit.Place.point;
import static wattframe.scene.Noise.smoothstep;

import org.joml.Vector2f;
import org.joml.Vector4f;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.Noise;

/** The ring of peaks on the horizon. Its mesh gives only the skyline: the crags are in maps laid over it from above. */
final class Mountains {
    private static final double FOOT = 210;
    private static final double RIM = 760;
    private static final double RIDGE_SPACING = 230;
    private static final int OCTAVES = 7;
    private static final int NO_REPEAT = 1024;
    private static final double SNOW_LINE = 115;
    private static final Noise RIDGES = new Noise(31);

    private Mountains() {}

    static Mesh mesh() {
        Mesh ring = Surfaces.grid(230, 26, (u, v) -> {
            // Columns crowd toward -Z, where the tall peaks are.
            double turn = 2 * u - 1;
            double bearing = Math.PI * (0.4 * turn + 0.6 * Math.pow(turn, 3));
            double radius = FOOT + (RIM - FOOT) * v;
            double x = radius * Math.sin(bearing);
            double z = -radius * Math.cos(bearing);
            return point(x, height(x, z), z);
        });
        Mesh level = Surfaces.shadedAs(ring, p -> point(0, 1, 0));
        return Surfaces.mapped(
                level, p -> new Vector2f(p.x, p.z).div((float) (2 * RIM)).add(0.5f, 0.5f));
    }

    static double elevation(double u, double v) {
        return height(metres(u), metres(v)) / (2 * RIM);
    }

    /** Forest, then rock, then snow wherever it is level enough to lie. */
    static Vector4f colour(double u, double v) {
        double x = metres(u);
        double z = metres(v);
        double height = height(x, z);
        double slope = Math.hypot(height(x + 1, z) - height, height(x, z + 1) - height);
        double altitude = height + 50 * (Land.patches(x, z, 25) - 0.5);
        double grain = RIDGES.fractal(x / 5, z / 5, NO_REPEAT, 2);
        double snow = smoothstep(0, 6, altitude - SNOW_LINE - 32 * (slope - 0.4) + 30 * (grain - 0.5));
        // Strata run across the slope, where the map is stretched most.
        double strata = RIDGES.fractal(x / 30, (height + 0.3 * x) / 5, NO_REPEAT, 2);
        Vector4f rock = rgb(0x38383E).lerp(rgb(0x857A70), (float) (0.6 * strata + 0.4 * grain));
        Vector4f forest = rgb(0x142A1E).lerp(rgb(0x435C30), (float) grain);
        return forest.lerp(rock, (float) smoothstep(60, 85, altitude)).lerp(rgb(0xF0F2F8), (float) snow);
    }

    private static double metres(double share) {
        return RIM * (2 * share - 1);
    }

    private static double height(double x, double z) {
        double radius = Math.hypot(x, z);
        double ahead = smoothstep(0.2, 1, -z / Math.max(FOOT, radius));
        double envelope = smoothstep(FOOT, 560, radius) * (1 - 0.7 * smoothstep(600, RIM, radius));
        return envelope * (150 + 130 * ahead) * (0.15 + ridges(x / RIDGE_SPACING, z / RIDGE_SPACING));
    }

    /** Noise folded into creases. Each octave is turned, to hide the lattice, and is rougher on higher ground. */
    private static double ridges(double x, double z) {
        Vector2f place = new Vector2f((float) x, (float) z);
        double sum = 0;
        double strength = 0.52;
        for (int octave = 0; octave < OCTAVES; octave++) {
            place.set(0.8f * place.x - 0.6f * place.y + 3.3f, 0.6f * place.x + 0.8f * place.y);
            double crest = Math.pow(1 - Math.abs(2 * RIDGES.at(place.x, place.y, NO_REPEAT) - 1), 2);
            sum += strength * crest;
            strength *= 0.38 + 0.14 * crest;
            place.mul(2.1f);
        }
        return sum;
    }
}
