package wattframe.scene.pruning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import wattframe.scene.splat.RadixSort;
import wattframe.scene.splat.SplatLevels;
import wattframe.scene.splat.Splats;

/** Ranks splats in linear time with no renders, for use until {@link SplatRanking} has finished. */
public final class SplatGuess {
    private static final float GREATEST_GAIN = 4;

    private SplatGuess() {}

    /** Each level's opacities are raised to make up for the worth of the splats that it lacks. */
    public static SplatLevels guess(Splats splats) {
        float[] worths = worths(splats);
        int[] order = RadixSort.descending(worths);
        double total = sum(worths, order, order.length);
        List<float[]> colours = new ArrayList<>();
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            int kept = SplatLevels.keptAt(level, order.length);
            double keptWorth = sum(worths, order, kept);
            float gain = keptWorth > 0 ? (float) Math.min(GREATEST_GAIN, total / keptWorth) : 1;
            colours.add(compensated(splats.colours(), order, kept, gain));
        }
        return new SplatLevels(order, List.copyOf(colours));
    }

    /** Returns the levels of an order with the splats' own colours, which shows what refitting gains. */
    public static SplatLevels withoutRefit(Splats splats, int[] order) {
        return new SplatLevels(
                order,
                IntStream.rangeClosed(1, SplatLevels.DEEPEST)
                        .mapToObj(level ->
                                compensated(splats.colours(), order, SplatLevels.keptAt(level, order.length), 1))
                        .toList());
    }

    /** Returns each splat's opacity times its width. Its area would undervalue small splats, which dilation widens. */
    static float[] worths(Splats splats) {
        float[] scales = splats.scales();
        float[] worths = new float[splats.count()];
        Ranges.inParallel(worths.length, (from, to) -> {
            for (int i = from; i < to; i++) {
                double area = (double) scales[3 * i] * scales[3 * i + 1]
                        + (double) scales[3 * i + 1] * scales[3 * i + 2]
                        + (double) scales[3 * i + 2] * scales[3 * i];
                float worth = splats.colours()[4 * i + 3] * (float) Math.sqrt(area);
                worths[i] = Float.isFinite(worth) ? worth : 0;
            }
        });
        return worths;
    }

    private static double sum(float[] worths, int[] order, int count) {
        double sum = 0;
        for (int place = 0; place < count; place++) {
            sum += worths[order[place]];
        }
        return sum;
    }

    private static float[] compensated(float[] original, int[] order, int kept, float gain) {
        float[] colours = new float[4 * kept];
        Ranges.inParallel(kept, (from, to) -> {
            for (int place = from; place < to; place++) {
                for (int channel = 0; channel < 3; channel++) {
                    colours[4 * place + channel] = Survivors.clampColour(original[4 * order[place] + channel]);
                }
                colours[4 * place + 3] = Math.min(1, gain * original[4 * order[place] + 3]);
            }
        });
        return colours;
    }
}
