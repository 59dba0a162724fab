package wattframe.generator.hall;

import static wattframe.generator.kit.Painter.rgb;
import static wattframe.scene.Noise.smoothstep;

import org.joml.Vector4f;
import wattframe.scene.Noise;

/** A stone that tiles over the unit square: two clouded colours, crossed by veins of a third. All are 0xRRGGBB. */
record Marble(int ground, int cloud, int vein) {
    static final Marble IVORY = new Marble(0xEDE4D2, 0xD8CBB4, 0xA89880);
    static final Marble GREEN = new Marble(0x0F2422, 0x23453E, 0x6F9084);
    static final Marble RED = new Marble(0x6E2A22, 0xA5553C, 0xDDB89A);
    static final Marble YELLOW = new Marble(0xD9AE68, 0xBE8846, 0xEBD5A8);

    private static final Noise CLOUDS = new Noise(11);
    private static final Noise FOLDS = new Noise(23);

    Vector4f colour(double u, double v) {
        double clouds = CLOUDS.fractal(8 * u, 8 * v, 8, 5);
        double folds = FOLDS.fractal(4 * u, 4 * v, 4, 5);
        double broad = 1 - smoothstep(0, 0.16, Math.abs(Math.sin(Math.PI * (2 * u + 3 * v + 3.5 * folds))));
        double fine = 1 - smoothstep(0, 0.14, Math.abs(Math.sin(Math.PI * (5 * u - 2 * v + 4 * clouds))));
        return rgb(ground)
                .lerp(rgb(cloud), (float) smoothstep(0.3, 0.75, clouds))
                .lerp(rgb(vein), (float) Math.max(broad * clouds, 0.6 * fine * folds));
    }
}
