package wattframe.gl;

import java.util.Comparator;
import java.util.stream.Stream;

/** Tells whether a driver's timer queries can be believed. Some read zero, and some time only the issuing of work. */
final class TimerCheck {
    /** This is long against the time that a driver takes to hand work over. */
    private static final double WALL_SECONDS = 0.005;

    private static final double LEAST_SHARE_OF_WALL_TIME = 0.25;
    private static final int TRIES = 3;
    private static final int MOST_DRAWS = 256;

    private record Timing(double wallSeconds, double timedSeconds) {}

    private TimerCheck() {}

    /** Loads the GPU for some hundredths of a second. */
    static boolean passes(Gl gl) {
        try (FixedWorkload workload = new FixedWorkload(gl)) {
            int draws = 1;
            Timing timing = quickest(gl, workload, draws);
            while (timing.wallSeconds() < WALL_SECONDS && draws < MOST_DRAWS) {
                draws *= workload.lengthen() ? 1 : 2;
                timing = quickest(gl, workload, draws);
            }
            return timing.timedSeconds() >= LEAST_SHARE_OF_WALL_TIME * timing.wallSeconds();
        }
    }

    /** The first try may include compiling, and any may wait for another program. */
    private static Timing quickest(Gl gl, FixedWorkload workload, int draws) {
        return Stream.generate(() -> {
                    long startNanos = System.nanoTime();
                    workload.drawTimed(draws);
                    gl.finish();
                    double timedSeconds = workload.timedSeconds();
                    return new Timing((System.nanoTime() - startNanos) * 1e-9, timedSeconds);
                })
                .limit(TRIES)
                .min(Comparator.comparingDouble(Timing::wallSeconds))
                .orElseThrow();
    }
}
