package wattframe.generator.valley;

import static wattframe.generator.kit.Painter.fromWhole;
import static wattframe.generator.kit.Painter.rgb;

import org.joml.Vector4f;
import wattframe.scene.Noise;

/** Foliage cut-outs, growing from the bottom middle. The holes are coloured too, so filtering leaves no dark fringe. */
final class Leaves {
    private static final Noise CHANCE = new Noise(17);
    private static final int NO_REPEAT = 1024;
    private static final int LEAVES_ACROSS = 11;
    private static final int BLADES = 17;

    private Leaves() {}

    /** A ragged cloud of small leaves, near-white for a material to colour. */
    static Vector4f spray(double u, double v) {
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            int column = (int) (u * LEAVES_ACROSS) + neighbour % 3 - 1;
            int row = (int) (v * LEAVES_ACROSS) + neighbour / 3 - 1;
            double centreX = column + chance(column, row, 0);
            double centreY = row + chance(column, row, 1);
            double fromMiddle = Math.hypot(centreX / LEAVES_ACROSS - 0.5, centreY / LEAVES_ACROSS - 0.5);
            double angle = Math.PI * chance(column, row, 2);
            double x = u * LEAVES_ACROSS - centreX;
            double y = v * LEAVES_ACROSS - centreY;
            double along = (x * Math.cos(angle) + y * Math.sin(angle)) / 0.7;
            double across = Math.abs(y * Math.cos(angle) - x * Math.sin(angle));
            if (fromMiddle < 0.44 && across < 0.4 * (1 - along * along)) {
                return rgb(0xA88068).lerp(rgb(0xFFFFFF), (float) chance(column, row, 3));
            }
        }
        return hole(0xD4C0B4);
    }

    /** A spruce bough: twigs that sweep toward its tip. */
    static Vector4f bough(double u, double v) {
        double out = Math.abs(2 * u - 1);
        double root = 1 - v - 0.25 * out;
        double twig = Math.rint(13 * root);
        double length =
                Math.min(3 * root + 0.3, 1.45 * (1 - root)) * (0.65 + 0.35 * chance((int) twig, u < 0.5 ? 0 : 1, 0));
        double needles = CHANCE.at(70 * u, 70 * v, NO_REPEAT);
        boolean solid = fromWhole(13 * root)
                < (0.16 + 0.44 * needles) * (1 - Math.pow(out / Math.max(0.01, Math.min(0.98, length)), 3));
        Vector4f colour = rgb(0x27482A).lerp(rgb(0x6C9040), (float) (0.45 * needles + 0.55 * Math.max(out, root)));
        // The root stops short of the edge, which filtering would wrap round to the tip.
        return colour.setComponent(3, solid && v < 0.97 ? 1 : 0);
    }

    /** A whole spruce, for the far slopes. */
    static Vector4f spire(double u, double v) {
        double out = Math.abs(2 * u - 1);
        double tiers = 11 * v - 1.8 * out + CHANCE.at(14 * u, 14 * v, NO_REPEAT);
        double tier = tiers - Math.floor(tiers);
        Vector4f colour = rgb(0x909090).lerp(rgb(0xFFFFFF), (float) tier);
        return colour.setComponent(3, out < v * (0.6 + 0.4 * tier) && v < 0.98 ? 1 : 0);
    }

    static Vector4f grass(double u, double v) {
        double up = 1 - v;
        for (int blade = 0; blade < BLADES; blade++) {
            double side = (blade + 0.5) / BLADES - 0.5;
            double length = 0.5 + 0.47 * chance(blade, 0, 0);
            double centre = 0.5 + 0.55 * side + (0.3 * side + 0.3 * (chance(blade, 0, 1) - 0.5)) * up * up;
            if (v < 0.99 && up > 0.01 && Math.abs(u - centre) < 0.019 * (1 - Math.pow(up / length, 2))) {
                return rgb(0x3F6420).lerp(rgb(0xC9C257), (float) (up * (0.5 + 0.5 * chance(blade, 0, 2))));
            }
        }
        return rgb(0x3F6420).lerp(rgb(0xC9C257), (float) (0.75 * up)).setComponent(3, 0);
    }

    /** Spikes of violet flowers, standing in grass. */
    static Vector4f lupins(double u, double v) {
        for (int spike = 0; spike < 3; spike++) {
            double tip = 0.03 + 0.25 * chance(spike, 5, 0);
            double out = Math.abs(u - 0.5 - (spike - 1) * (0.3 - 0.15 * v));
            double down = (v - tip) / 0.36;
            double floret = CHANCE.at(50 * u, 60 * v, NO_REPEAT);
            if (down > 0 && down < 1 && out < 0.06 * Math.sqrt(down) * (0.5 + floret)) {
                return rgb(0x5B3CC0).lerp(rgb(0xD9A6F0), (float) (floret * (1 - 0.5 * down)));
            }
            if (down > 0 && out < 0.007 && v < 0.99) {
                return rgb(0x55802E);
            }
        }
        return v > 0.5 ? grass(u, 2 * v - 1) : hole(0x8A68D0);
    }

    private static Vector4f hole(int colour) {
        return rgb(colour).setComponent(3, 0);
    }

    /** From 0 to 1: the {@code draw}th random number of a cell. */
    private static double chance(int column, int row, int draw) {
        return CHANCE.at(column + 64.0 * draw, row, NO_REPEAT);
    }
}
