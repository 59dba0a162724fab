package wattframe.render.mesh.gpu;

import wattframe.image.HdrImage;

/**
 * Widens a panorama's sun until it fits in a half float. Clamping it instead would lose most of a sunny day's light.
 */
final class BrightSpots {
    /** These bound the work on a panorama that is far too bright all over, which is then clamped after all. */
    private static final int MOST_RINGS = 128;

    private static final int MOST_SPILLS = 20_000;

    private BrightSpots() {}

    /** Returns a panorama with the same energy and no value above the limit, which is the given one if it has none. */
    static HdrImage spread(HdrImage image, float limit) {
        float[] rgb = image.rgb();
        for (int i = 0, spills = 0; i < rgb.length && spills < MOST_SPILLS; i++) {
            if (rgb[i] > limit) {
                rgb = rgb == image.rgb() ? rgb.clone() : rgb;
                spills++;
                spill(image.width(), image.height(), rgb, i, limit);
            }
        }
        return rgb == image.rgb() ? image : new HdrImage(image.width(), image.height(), rgb);
    }

    /** Fills ever larger squares of texels to the limit. */
    private static void spill(int width, int height, float[] rgb, int index, float limit) {
        int column = index / 3 % width;
        int row = index / 3 / width;
        double excess = (rgb[index] - limit) * area(row, height);
        rgb[index] = limit;
        for (int ring = 1; ring <= Math.min(MOST_RINGS, height / 2) && excess > 0; ring++) {
            for (int y = Math.max(0, row - ring); y <= Math.min(height - 1, row + ring); y++) {
                double area = area(y, height);
                int stride = Math.abs(y - row) == ring ? 1 : 2 * ring;
                for (int x = column - ring; x <= column + ring; x += stride) {
                    int at = 3 * (y * width + Math.floorMod(x, width)) + index % 3;
                    double taken = Math.max(0, Math.min(excess, (limit - rgb[at]) * area));
                    rgb[at] += (float) (taken / area);
                    excess -= taken;
                }
            }
        }
    }

    private static double area(int row, int height) {
        return Math.sin(Math.PI * (row + 0.5) / height);
    }
}
