package wattframe.evidence;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import wattframe.asset.SceneLoader;
import wattframe.asset.SceneOptions;
import wattframe.image.Image;
import wattframe.image.Psnr;
import wattframe.image.Size;
import wattframe.io.Decimal;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.scene.pruning.Effort;
import wattframe.scene.pruning.SplatGuess;
import wattframe.scene.pruning.SplatRanking;
import wattframe.scene.pruning.SplatRasteriser;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.SplatLevels;
import wattframe.task.Progress;

/**
 * Compares each pruned level of splat scenes with the dense picture, on views that the ranking has not used. An
 * argument is a file, which may be followed by {@code @} and the cameras' distance in the file's units.
 */
public final class PruningQuality {
    private static final List<Size> SIZES = List.of(new Size(320, 180), new Size(1280, 720));
    private static final int VIEWS = 12;
    private static final double FOV_DEGREES = 40;
    private static final double DEFAULT_DISTANCE_IN_DIAGONALS = 1.25;

    private PruningQuality() {}

    public static void main(String[] arguments) {
        SceneLoader loader = new SceneLoader(Path.of("scenes"), Progress.SILENT);
        for (String argument : arguments) {
            String[] parts = argument.split("@(?=[0-9.]+$)", 2);
            Scene scene = loader.loadWithoutBaking(parts[0], SceneOptions.NONE).scene();
            SplatCloud cloud = Objects.requireNonNull(scene.splats(), argument + " has no splats");
            double distance = parts.length > 1
                    ? Double.parseDouble(parts[1]) * cloud.toWorld().getScale(new Vector3d()).x
                    : DEFAULT_DISTANCE_IN_DIAGONALS * cloud.bounds().diagonal();
            measure(scene, cloud, heldOutCameras(new Vector3d(cloud.bounds().centre()), distance));
        }
    }

    /** These go once round the scene, from 10 degrees below it to 45 above. The ranking's cameras are all jittered. */
    private static List<Camera> heldOutCameras(Vector3d centre, double distance) {
        return IntStream.range(0, VIEWS)
                .mapToObj(view -> new Vector3d(0, 0, distance)
                        .rotateX(-Math.toRadians(-10 + 55.0 * (5 * view % VIEWS) / (VIEWS - 1)))
                        .rotateY(2 * Math.PI * (view + 0.5) / VIEWS))
                .map(offset -> new Camera(offset.add(centre), centre, FOV_DEGREES))
                .toList();
    }

    private static void measure(Scene scene, SplatCloud cloud, List<Camera> cameras) {
        long start = System.nanoTime();
        SplatLevels ranked = SplatRanking.rank(scene, Effort.FULL, Progress.SILENT);
        System.out.println(Decimal.format(
                "%s: %,d splats, ranked in %.1f s",
                scene.name(), cloud.splats().count(), (System.nanoTime() - start) / 1e9));
        System.out.println("  dB, brightness and coverage against dense, with 1/2, 1/4 and 1/8 kept");
        SplatLevels guess = SplatGuess.guess(cloud.splats());
        SplatLevels plain = SplatGuess.withoutRefit(cloud.splats(), ranked.order());
        for (Size size : SIZES) {
            List<Image> dense = pictures(cloud, 0, cameras, size);
            printRow("guess", cloud.withLevels(guess), cameras, size, dense);
            printRow("no refit", cloud.withLevels(plain), cameras, size, dense);
            printRow("refitted", cloud.withLevels(ranked), cameras, size, dense);
        }
    }

    private static void printRow(String title, SplatCloud cloud, List<Camera> cameras, Size size, List<Image> dense) {
        StringBuilder row = new StringBuilder(Decimal.format("  %-8s %-8s", size, title));
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            List<Image> pruned = pictures(cloud, level, cameras, size);
            double error = IntStream.range(0, VIEWS)
                    .mapToDouble(view -> Psnr.meanSquaredError(dense.get(view), pruned.get(view)))
                    .sum();
            row.append(Decimal.format(
                    " | %4.1f %.3f %.3f",
                    Psnr.decibels(error / VIEWS),
                    sum(pruned, 0, 3) / sum(dense, 0, 3),
                    sum(pruned, 3, 4) / sum(dense, 3, 4)));
        }
        System.out.println(row);
    }

    private static List<Image> pictures(SplatCloud cloud, int level, List<Camera> cameras, Size size) {
        return cameras.stream()
                .map(camera -> SplatRasteriser.draw(cloud, level, camera, size))
                .toList();
    }

    private static double sum(List<Image> pictures, int fromChannel, int toChannel) {
        long sum = 0;
        for (Image picture : pictures) {
            for (int pixel = 0; pixel < picture.rgba().length; pixel += 4) {
                for (int channel = fromChannel; channel < toChannel; channel++) {
                    sum += Byte.toUnsignedInt(picture.rgba()[pixel + channel]);
                }
            }
        }
        return sum;
    }
}
