package wattframe.meter;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import wattframe.frame.PowerReading;
import wattframe.frame.WattKind;

/** Refreshes every 100 ms with the mean over a window, as NVIDIA's sensors do (Yang, Adámek and Armour 2024). */
final class SimulatedSensor {
    private static final double REFRESH_SECONDS = 0.1;
    private static final double NOISE = 0.004;

    private final double windowSeconds;
    private final Random random;
    private final Deque<Draw> draws = new ArrayDeque<>();
    private double clock;
    private long lastRefresh;

    private record Draw(double start, double end, double watts) {}

    SimulatedSensor(double windowSeconds, long seed) {
        this.windowSeconds = windowSeconds;
        random = new Random(seed);
    }

    void add(double seconds, double watts) {
        draws.add(new Draw(clock, clock + seconds, watts));
        clock += seconds;
        while (draws.getFirst().end() < clock - windowSeconds - REFRESH_SECONDS) {
            draws.removeFirst();
        }
    }

    /** Returns the newest value, if there has been a refresh since the last call. */
    @Nullable
    PowerReading poll(double now) {
        long refresh = (long) (clock / REFRESH_SECONDS + 1e-6);
        if (refresh == lastRefresh) {
            return null;
        }
        lastRefresh = refresh;
        double end = refresh * REFRESH_SECONDS;
        double start = Math.max(0, end - windowSeconds);
        double joules = draws.stream()
                .mapToDouble(draw ->
                        draw.watts() * Math.max(0, Math.min(end, draw.end()) - Math.max(start, draw.start())))
                .sum();
        return new PowerReading(
                now - (clock - end),
                joules / (end - start) * (1 + NOISE * random.nextGaussian()),
                windowSeconds,
                WattKind.SIMULATED);
    }
}
