package wattframe.generator.valley;

import static wattframe.generator.kit.Painter.rgb;
import static wattframe.scene.Noise.smoothstep;

import org.joml.Vector4f;
import wattframe.scene.Noise;

/** The repeating patterns of the valley's solid surfaces, each over the unit square. */
final class Patterns {
    private static final Noise GRAIN = new Noise(9);

    private Patterns() {}

    /** Near-white, for the terrain's vertices to colour. */
    static Vector4f turf(double u, double v) {
        double tone = 0.5 * GRAIN.fractal(10 * u, 10 * v, 10, 3) + 0.5 * GRAIN.fractal(90 * u, 90 * v, 90, 2);
        return rgb(0x8C9488).lerp(rgb(0xFFFFF0), (float) smoothstep(0.25, 0.75, tone));
    }

    static Vector4f granite(double u, double v) {
        return rgb(0x5B5854).lerp(rgb(0xB5ADA0), (float) smoothstep(0.2, 0.8, GRAIN.fractal(6 * u, 6 * v, 6, 6)));
    }

    static double graniteRelief(double u, double v) {
        return 0.035 * GRAIN.fractal(8 * u, 8 * v, 8, 4);
    }

    /** Longer across the river than along it, as a breeze down the valley leaves them. */
    static double ripples(double u, double v) {
        return 0.003 * GRAIN.fractal(8 * u, 24 * v, 8, 2);
    }

    static Vector4f birchBark(double u, double v) {
        return rgb(0xE6E0D2).lerp(rgb(0x2E2924), (float) smoothstep(0.62, 0.72, GRAIN.fractal(3 * u, 40 * v, 3, 2)));
    }

    static Vector4f timber(double u, double v) {
        return rgb(0x6E5238).lerp(rgb(0xAE8C62), (float) GRAIN.fractal(12 * u, 2 * v, 12, 3));
    }
}
