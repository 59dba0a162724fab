package wattframe.benchmark;

import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import wattframe.engine.Statistics;

/** Times the launcher, from its start through one frame to its exit. */
final class StartupTimes {
    private static final int LAUNCHES = 6;

    private StartupTimes() {}

    static void run() throws IOException {
        String picture = Stage.ROOT.resolve("target/startup.png").toString();
        DoubleSummaryStatistics shots = new DoubleSummaryStatistics();
        for (String scene : Stage.ALL) {
            shots.accept(seconds("shot --out", picture, Stage.fileOf(scene)));
        }
        ResultPages.publishText(
                "startup",
                "A `shot` of the nine scenes takes %.1f to %.1f s, and one governed frame of `run hall` %.1f s.",
                shots.getMin(),
                shots.getMax(),
                seconds("run hall --budget 50% --seconds 0.01"));
    }

    /** Returns the median. The first launch fills the caches, and does not count. */
    private static double seconds(String options, String... files) throws IOException {
        double[] seconds = new double[LAUNCHES];
        for (int i = 0; i < LAUNCHES; i++) {
            long start = System.nanoTime();
            Launcher.run(options, files);
            seconds[i] = (System.nanoTime() - start) * 1e-9;
        }
        return Statistics.median(Arrays.stream(seconds).skip(1));
    }
}
