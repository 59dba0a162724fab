package wattframe.evidence;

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

/**
 * Times {@code wattframe inspect} on a generated scene and on a tenth of it, and takes its peak memory. The scene is of
 * meshes, or of splats if that word is the argument. For Linux.
 */
public final class LoadScale {
    private static final Path FOLDER = Path.of("target/load-scale");
    private static final int POLL_MS = 20;

    private LoadScale() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.setProperty("java.awt.headless", "true");
        // The launcher builds first if it must, which is not to be timed.
        new ProcessBuilder("./wattframe", "--version").inheritIO().start().waitFor();
        if (List.of(arguments).contains("splats")) {
            measureSplats();
        } else {
            measureMeshes();
        }
    }

    private static void measureSplats() throws IOException, InterruptedException {
        for (int count : List.of(500_000, 5_000_000)) {
            Path file = LargeSplats.writePly(FOLDER.resolve(count + ".ply"), count);
            try {
                System.out.println(
                        Decimal.format("%,d splats, %d MB: %s", count, Files.size(file) >> 20, measure(file)));
            } finally {
                Files.delete(file);
            }
        }
    }

    private static void measureMeshes() throws IOException, InterruptedException {
        for (int objects : List.of(150, 1_500)) {
            LargeScene scene = LargeScene.of(objects);
            long triangles = scene.instances().stream()
                    .mapToLong(instance -> instance.mesh().triangleCount())
                    .sum();
            for (Path file : List.of(
                    scene.writeGlb(FOLDER.resolve(objects + ".glb")),
                    scene.writeObj(FOLDER.resolve(objects + ".obj")))) {
                System.out.println(Decimal.format(
                        "%-9s %,d triangles, %d MB: %s",
                        file.getFileName(), triangles, Files.size(file) >> 20, measure(file)));
                Files.delete(file);
            }
        }
    }

    /** The memory is the sum of both JVMs' peaks, which is more than they ever hold at once. */
    private static String measure(Path file) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process inspect = new ProcessBuilder("./wattframe", "inspect", file.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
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
        return Decimal.format("%.1f s, %d MB of memory", (System.nanoTime() - start) / 1e9, kilobytes >> 10);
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
