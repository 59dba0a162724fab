package wattframe.scene;

/** Seeded value noise that tiles, for skies and generated textures. */
public record Noise(int seed) {
    /** Returns a value from 0 to 1, which repeats every {@code period} units each way. */
    public double at(double x, double y, int period) {
        int cellX = (int) Math.floor(x);
        int cellY = (int) Math.floor(y);
        double u = fade(x - cellX);
        double v = fade(y - cellY);
        double top = lattice(cellX, cellY, period) * (1 - u) + lattice(cellX + 1, cellY, period) * u;
        double bottom = lattice(cellX, cellY + 1, period) * (1 - u) + lattice(cellX + 1, cellY + 1, period) * u;
        return top * (1 - v) + bottom * v;
    }

    /** Octaves of halving size and strength, from 0 to 1. */
    public double fractal(double x, double y, int period, int octaves) {
        double sum = 0;
        double total = 0;
        for (int octave = 0; octave < octaves; octave++) {
            int frequency = 1 << octave;
            sum += at(x * frequency + 17 * octave, y * frequency, period * frequency) / frequency;
            total += 1.0 / frequency;
        }
        return sum / total;
    }

    /** Rises smoothly from 0 at {@code low} to 1 at {@code high}. */
    public static double smoothstep(double low, double high, double value) {
        return fade(Math.min(1, Math.max(0, (value - low) / (high - low))));
    }

    private double lattice(int x, int y, int period) {
        int hash = Math.floorMod(x, period) * 0x27D4EB2F + Math.floorMod(y, period) * 0x165667B1 + seed * 0x9E3779B1;
        hash = (hash ^ (hash >>> 15)) * 0x85EBCA6B;
        hash = (hash ^ (hash >>> 13)) * 0xC2B2AE35;
        return (hash >>> 8) / (double) (1 << 24);
    }

    private static double fade(double t) {
        return t * t * (3 - 2 * t);
    }
}
