package wattframe.scene.pruning;

import java.util.stream.IntStream;

/** Shares a loop among the cores in ranges, which are long enough to pay for what each must set up. */
final class Ranges {
    private static final int LENGTH = 4096;

    private Ranges() {}

    /** The work on the indices from one up to another. */
    interface Work {
        void run(int from, int to);
    }

    static void inParallel(int count, Work work) {
        IntStream.range(0, (count + LENGTH - 1) / LENGTH)
                .parallel()
                .forEach(range -> work.run(range * LENGTH, Math.min(count, (range + 1) * LENGTH)));
    }
}
