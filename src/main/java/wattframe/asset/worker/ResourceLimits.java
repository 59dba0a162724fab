package wattframe.asset.worker;

import java.time.Duration;
import java.util.Optional;

/**
 * The time and memory that an import may take. Both grow with the data that it has found, so a large model has room
 * and a small file that hangs or swells is stopped within seconds.
 */
record ResourceLimits(long workloadBytes) {
    private static final Duration BASE_TIME = Duration.ofSeconds(6);
    // This is a fifth of the speed of the slowest format on a slow core.
    private static final long BYTES_PER_MILLISECOND = 2_000;
    // Processor time is what counts, so that a busy machine or a slow disk fails no sound file.
    private static final int WAITING_FACTOR = 10;
    private static final long BASE_MEMORY = 1L << 30;
    private static final int MEMORY_PER_BYTE = 30;

    ResourceLimits plus(long bytes) {
        return new ResourceLimits(workloadBytes + bytes);
    }

    /** Returns why the import must stop, if it must. A sound file can overrun too, so only the limit is named. */
    Optional<String> objection(Duration processorTime, Duration elapsed, long residentBytes) {
        Duration time = BASE_TIME.plusMillis(workloadBytes / BYTES_PER_MILLISECOND);
        if (processorTime.compareTo(time) > 0 || elapsed.compareTo(time.multipliedBy(WAITING_FACTOR)) > 0) {
            return Optional.of("reading it did not end within the time limit of " + time.toSeconds() + " s");
        }
        long memory = Math.min(
                BASE_MEMORY + MEMORY_PER_BYTE * workloadBytes,
                Runtime.getRuntime().maxMemory());
        return residentBytes > memory
                ? Optional.of("reading it needs more than the memory limit of " + (memory >> 20) + " MB")
                : Optional.empty();
    }
}
