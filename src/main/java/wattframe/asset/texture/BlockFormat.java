package wattframe.asset.texture;

import java.io.IOException;
import java.nio.ByteBuffer;
import wattframe.image.Image;

/** Direct3D's block compression: each 4x4 block holds two end points, and for each texel a place between them. */
enum BlockFormat {
    BC1(8),
    BC2(16),
    BC3(16),
    BC4(8),
    /** BC5 has only red and green; {@link NormalMaps} works out the blue. */
    BC5(16),
    BC5_SIGNED(16);

    private static final int RED = 0;
    private static final int GREEN = 1;
    private static final int BLUE = 2;
    private static final int ALPHA = 3;

    private final int blockBytes;

    BlockFormat(int blockBytes) {
        this.blockBytes = blockBytes;
    }

    Image decode(ByteBuffer blocks, Extent extent) throws IOException {
        int width = extent.width();
        int height = extent.height();
        if (blocks.remaining() < (width + 3L) / 4 * ((height + 3) / 4) * blockBytes) {
            throw new IOException("the picture is cut short");
        }
        byte[] rgba = new byte[4 * width * height];
        byte[] texels = new byte[4 * 16];
        for (int texel = 0; texel < 16; texel++) {
            texels[4 * texel + ALPHA] = -1;
        }
        for (int y = 0; y < height; y += 4) {
            for (int x = 0; x < width; x += 4) {
                decodeBlock(blocks.getLong(), blockBytes == 16 ? blocks.getLong() : 0, texels);
                for (int row = 0; row < Math.min(4, height - y); row++) {
                    System.arraycopy(texels, 16 * row, rgba, 4 * ((y + row) * width + x), 4 * Math.min(4, width - x));
                }
            }
        }
        return new Image(width, height, rgba);
    }

    private void decodeBlock(long first, long second, byte[] texels) {
        switch (this) {
            case BC1 -> colours(first, texels);
            case BC2 -> {
                colours(second, texels);
                for (int texel = 0; texel < 16; texel++) {
                    texels[4 * texel + ALPHA] = (byte) (17 * bits(first, 4 * texel, 4));
                }
            }
            case BC3 -> {
                colours(second, texels);
                ramp(first, texels, ALPHA);
            }
            case BC4 -> {
                ramp(first, texels, RED);
                ramp(first, texels, GREEN);
                ramp(first, texels, BLUE);
            }
            case BC5, BC5_SIGNED -> {
                // Flipping the sign bits of both end points moves -128..127 to 0..255.
                long bias = this == BC5_SIGNED ? 0x8080 : 0;
                ramp(first ^ bias, texels, RED);
                ramp(second ^ bias, texels, GREEN);
            }
        }
    }

    // In BC1, end points in rising order trade one of the four colours for transparency.
    private void colours(long block, byte[] texels) {
        boolean alphaTested = this == BC1 && bits(block, 0, 16) <= bits(block, 16, 16);
        for (int channel = RED; channel <= BLUE; channel++) {
            int length = channel == GREEN ? 6 : 5;
            int shift = channel == RED ? 11 : channel == GREEN ? 5 : 0;
            int from = bits(block, shift, length) * 255 / ((1 << length) - 1);
            int to = bits(block, 16 + shift, length) * 255 / ((1 << length) - 1);
            int[] palette = {
                from, to, alphaTested ? (from + to) / 2 : (2 * from + to) / 3, alphaTested ? 0 : (from + 2 * to) / 3
            };
            for (int texel = 0; texel < 16; texel++) {
                texels[4 * texel + channel] = (byte) palette[bits(block, 32 + 2 * texel, 2)];
            }
        }
        for (int texel = 0; texel < 16; texel++) {
            texels[4 * texel + ALPHA] = (byte) (alphaTested && bits(block, 32 + 2 * texel, 2) == 3 ? 0 : 255);
        }
    }

    // End points in rising order trade two of the eight steps for exact black and white.
    private static void ramp(long block, byte[] texels, int channel) {
        int from = bits(block, 0, 8);
        int to = bits(block, 8, 8);
        int steps = from > to ? 7 : 5;
        int[] palette = {from, to, 0, 0, 0, 0, 0, 255};
        for (int step = 1; step < steps; step++) {
            palette[1 + step] = ((steps - step) * from + step * to) / steps;
        }
        for (int texel = 0; texel < 16; texel++) {
            texels[4 * texel + channel] = (byte) palette[bits(block, 16 + 3 * texel, 3)];
        }
    }

    private static int bits(long block, int start, int length) {
        return (int) (block >>> start) & ((1 << length) - 1);
    }
}
