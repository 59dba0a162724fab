package wattframe.generator.hall;

import static wattframe.generator.kit.Painter.rgb;

import org.joml.Vector4f;

/** Foliage cut-outs, growing from the bottom middle. The holes are green too, so filtering leaves no dark fringe. */
final class Leaves {
    private static final int LEAFLETS = 14;
    private static final int SPRIG_LEAVES = 9;

    private Leaves() {}

    static Vector4f frond(double u, double v) {
        double along = 1 - v;
        double out = Math.abs(2 * u - 1);
        // Leaflets sweep toward the tip; root is where the one through this point leaves the stem.
        double root = along - 0.16 * out - 0.06 * out * out;
        double length = 0.97 * Math.sqrt(Math.max(0, Math.sin(Math.PI * (root - 0.14) / 0.8)));
        double across = Math.abs(2 * (root * LEAFLETS - Math.floor(root * LEAFLETS)) - 1);
        boolean leaflet = out < length && across < 0.62 * (1 - Math.pow(out / length, 3));
        boolean stem = out < 0.035 * (1 - 0.7 * along) && along < 0.93;
        Vector4f colour = stem ? rgb(0x9DB050) : rgb(0x35672E).lerp(rgb(0x7FA348), (float) (0.7 * out + 0.3 * across));
        return colour.setComponent(3, leaflet || stem ? 1 : 0);
    }

    static Vector4f sprig(double u, double v) {
        for (int leaf = SPRIG_LEAVES - 1; leaf >= 0; leaf--) {
            double rise = leaf / (SPRIG_LEAVES - 1.0);
            double lean = (leaf % 2 == 0 ? 1 : -1) * 1.3 * Math.sqrt(1 - rise);
            double x = u - 0.5;
            double y = 0.92 - 0.5 * rise - v;
            double along = (x * Math.sin(lean) + y * Math.cos(lean)) / 0.4;
            double across = Math.abs(x * Math.cos(lean) - y * Math.sin(lean));
            if (across < 0.3 * along * (1 - along)) {
                return across < 0.004
                        ? rgb(0xA3BE62)
                        : rgb(0x33662A).lerp(rgb(0x7AA83E), (float) (0.6 * rise + 0.4 * along));
            }
        }
        return rgb(0x4F8232).setComponent(3, Math.abs(u - 0.5) < 0.008 && v > 0.4 ? 1 : 0);
    }
}
