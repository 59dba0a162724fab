package wattframe.video;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.stream.IntStream;
import wattframe.image.Image;

/**
 * Reduces frames to a GIF's colours by k-means. ImageIO's own octree leaves bands that would hide what a lower setting
 * does. Each frame starts from the colours of the one before, so that they do not flicker, and is transparent
 * where it has not changed, which takes next to no room.
 */
final class Palette {
    private static final int COLOURS = 255;
    static final int TRANSPARENT = COLOURS;
    private static final int BITS = 6;
    private static final int ROUNDS = 2;

    private final double[][] colours = new double[COLOURS][3];
    private final boolean[] used = new boolean[COLOURS];
    private int[] cellsBefore = {};

    BufferedImage quantise(Image frame) {
        int[] cellOfPixel = IntStream.range(0, frame.width() * frame.height())
                .map(pixel -> cell(frame.rgba(), pixel))
                .toArray();
        int[] counts = new int[1 << (3 * BITS)];
        Arrays.stream(cellOfPixel).forEach(cell -> counts[cell]++);
        int[] cells = IntStream.range(0, counts.length)
                .filter(cell -> counts[cell] > 0)
                .toArray();
        byte[] nearest = new byte[counts.length];
        for (int round = 0; round < ROUNDS; round++) {
            assign(cells, counts, nearest);
            moveToMeans(cells, counts, nearest);
        }
        int[] rgb = Arrays.stream(colours)
                .mapToInt(colour ->
                        (int) (Math.round(colour[0]) << 16 | Math.round(colour[1]) << 8 | Math.round(colour[2])))
                .toArray();
        BufferedImage indexed = new BufferedImage(
                frame.width(),
                frame.height(),
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(
                        Byte.SIZE,
                        COLOURS + 1,
                        Arrays.copyOf(rgb, COLOURS + 1),
                        0,
                        false,
                        TRANSPARENT,
                        DataBufferByte.TYPE_BYTE));
        byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        for (int pixel = 0; pixel < indices.length; pixel++) {
            boolean isSame = pixel < cellsBefore.length && cellsBefore[pixel] == cellOfPixel[pixel];
            indices[pixel] = isSame ? (byte) TRANSPARENT : nearest[cellOfPixel[pixel]];
        }
        cellsBefore = cellOfPixel;
        return indexed;
    }

    /** A colour that no cell had is moved to the cell that is worst served. */
    private void assign(int[] cells, int[] counts, byte[] nearest) {
        double[] distances = new double[cells.length];
        Arrays.fill(distances, Double.MAX_VALUE / Integer.MAX_VALUE);
        for (int colour = 0; colour < COLOURS; colour++) {
            if (used[colour]) {
                claim(colour, cells, distances, nearest);
            }
        }
        for (int colour = 0; colour < COLOURS; colour++) {
            if (!used[colour]) {
                int worst = IntStream.range(0, cells.length)
                        .reduce((a, b) -> distances[a] * counts[cells[a]] >= distances[b] * counts[cells[b]] ? a : b)
                        .orElseThrow();
                Arrays.setAll(colours[colour], channel -> channel(cells[worst], channel));
                claim(colour, cells, distances, nearest);
            }
        }
    }

    private void claim(int colour, int[] cells, double[] distances, byte[] nearest) {
        for (int i = 0; i < cells.length; i++) {
            double distance = 0;
            for (int channel = 0; channel < 3; channel++) {
                double difference = channel(cells[i], channel) - colours[colour][channel];
                distance += difference * difference;
            }
            if (distance < distances[i]) {
                distances[i] = distance;
                nearest[cells[i]] = (byte) colour;
            }
        }
    }

    private void moveToMeans(int[] cells, int[] counts, byte[] nearest) {
        double[] pixels = new double[COLOURS];
        for (int cell : cells) {
            int colour = Byte.toUnsignedInt(nearest[cell]);
            pixels[colour] += counts[cell];
            for (int channel = 0; channel < 3; channel++) {
                colours[colour][channel] +=
                        (channel(cell, channel) - colours[colour][channel]) * counts[cell] / pixels[colour];
            }
        }
        for (int colour = 0; colour < COLOURS; colour++) {
            used[colour] = pixels[colour] > 0;
        }
    }

    private static int cell(byte[] rgba, int pixel) {
        int cell = 0;
        for (int channel = 0; channel < 3; channel++) {
            cell |= Byte.toUnsignedInt(rgba[4 * pixel + channel]) >> (Byte.SIZE - BITS) << (BITS * channel);
        }
        return cell;
    }

    private static double channel(int cell, int channel) {
        int most = (1 << BITS) - 1;
        return (cell >> (BITS * channel) & most) * (255.0 / most);
    }
}
