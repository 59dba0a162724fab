package wattframe.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import wattframe.io.Decimal;

/** Times {@code wattframe inspect} on generated scenes and on a tenth of each, and takes its peak memory on Linux. */
final class LoadScale {
    private static final Path FOLDER = Stage.ROOT.resolve("target/load-scale");
    private static final int POLL_MS = 20;

    private LoadScale() {}

    static void run() throws IOException, InterruptedException {
        // The launcher builds first if it must, which is not to be timed.
        Launcher.run("--version");
        Tables tables = new Tables();
        tables.header("File", "Size, MB", "Time, s", "Memory, MB");
        for (int objects : List.of(150, 1_500)) {
            LargeScene scene = LargeScene.of(objects);
            String triangles = Decimal.format(
                    "%.1f M triangles",
                    1e-6
                            * scene.instances().stream()
                                    .mapToLong(instance -> instance.mesh().triangleCount())
                                    .sum());
            measure(tables, "GLB, " + triangles, scene.writeGlb(FOLDER.resolve(objects + ".glb")));
            measure(tables, "OBJ, " + triangles, scene.writeObj(FOLDER.resolve(objects + ".obj")));
        }
        for (int count : List.of(500_000, 5_000_000)) {
            measure(
                    tables,
                    Decimal.format("PLY, %.1f M splats", 1e-6 * count),
                    LargeSplats.writePly(FOLDER.resolve(count + ".ply"), count));
        }
        tables.publish("loading");
    }

    /** The memory is the sum of both JVMs' peaks, which is more than they ever hold at once. */
    private static void measure(Tables tables, String name, Path file) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process inspect = Launcher.command("inspect", file.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Map<Long, Long> peaks = new HashMap<>();
        while (!inspect.waitFor(POLL_MS, TimeUnit.MILLISECONDS)) {
            Stream.concat(Stream.of(inspect.toHandle()), inspect.children())
                    .forEach(process -> peaks.merge(process.pid(), peakKilobytes(process), Math::max));
        }
        if (inspect.exitValue() != 0) {
            throw new IOException("inspect failed on " + file);
        }
        long kilobytes = peaks.values().stream().mapToLong(Long::longValue).sum();
        tables.row(
                name,
                Decimal.format("%,d", Files.size(file) >> 20),
                Decimal.format("%.1f", (System.nanoTime() - start) / 1e9),
                Decimal.format("%,d", kilobytes >> 10));
        Files.delete(file);
    }

    private static long peakKilobytes(ProcessHandle process) {
        try (Stream<String> lines = Files.lines(Path.of("/proc", String.valueOf(process.pid()), "status"))) {
            return lines.filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException | UncheckedIOException justEnded) {
            return 0;
        }
    }
}
