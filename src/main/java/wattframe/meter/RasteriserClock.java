package wattframe.meter;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The CPU time of the calling thread and of llvmpipe's workers. The process's own CPU time will not do: it ticks at
 * 10 ms, and includes the JIT, the collector and the governor.
 */
public final class RasteriserClock implements AutoCloseable {
    private static final Path THREADS = Path.of("/proc/self/task");

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final List<RandomAccessFile> workers = new ArrayList<>();
    private final byte[] line = new byte[64];

    /** The context must exist already, so that its workers do. */
    public RasteriserClock() {
        File[] tasks = THREADS.toFile().listFiles();
        Arrays.stream(tasks == null ? new File[0] : tasks)
                .flatMap(RasteriserClock::schedstatOfWorker)
                .forEach(workers::add);
    }

    /** The time is exact once the workers are idle, which is when the kernel updates it. */
    public double seconds() {
        long nanoseconds = threads.getCurrentThreadCpuTime();
        for (int i = 0; i < workers.size(); i++) {
            nanoseconds += runTime(workers.get(i));
        }
        return nanoseconds * 1e-9;
    }

    private static Stream<RandomAccessFile> schedstatOfWorker(File task) {
        try {
            boolean isWorker = Files.readString(task.toPath().resolve("comm")).startsWith("llvmpipe");
            return isWorker ? Stream.of(new RandomAccessFile(new File(task, "schedstat"), "r")) : Stream.empty();
        } catch (IOException threadHasEnded) {
            return Stream.empty();
        }
    }

    private long runTime(RandomAccessFile schedstat) {
        try {
            schedstat.seek(0);
            int length = schedstat.read(line);
            long value = 0;
            for (int i = 0; i < length && line[i] != ' '; i++) {
                value = 10 * value + line[i] - '0';
            }
            return value;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            for (RandomAccessFile worker : workers) {
                worker.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
