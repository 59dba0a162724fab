package wattframe.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import wattframe.engine.Statistics;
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

/** Compares each pruned level of splat scenes with the dense picture, on views that the ranking has not used. */
final class PruningQuality {
    private static final Size SIZE = new Size(320, 180);
    private static final int VIEWS = 12;
    private static final double FOV_DEGREES = 40;

    private PruningQuality() {}

    static void run() throws IOException {
        Tables tables = new Tables();
        tables.header("Scene", "The guess", "Ranked", "Refitted", "Refitted, at 1280x720");
        addRow(tables, "plant.splat", 1.64);
        addRow(tables, "tarot.compressed.ply", 1.76);
        addRow(tables, "playbot-125k.spz", 2.26);
        tables.publish("pruning");
    }

    /** The cameras' distance is in the file's units, and is that of its reference picture. */
    private static void addRow(Tables tables, String file, double distance) {
        Scene scene = SplatStage.load(file);
        SplatCloud cloud = scene.splats();
        List<Camera> cameras = heldOutCameras(
                new Vector3d(cloud.bounds().centre()),
                distance * cloud.toWorld().getScale(new Vector3d()).x);
        SplatLevels ranked = SplatRanking.rank(scene, Effort.FULL, Progress.SILENT);
        tables.row(
                file.replaceFirst("\\..*", ""),
                decibels(cloud, SplatGuess.guess(cloud.splats()), cameras, SIZE),
                decibels(cloud, SplatGuess.withoutRefit(cloud.splats(), ranked.order()), cameras, SIZE),
                decibels(cloud, ranked, cameras, SIZE),
                decibels(cloud, ranked, cameras, Stage.LARGE));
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

    private static String decibels(SplatCloud cloud, SplatLevels levels, List<Camera> cameras, Size size) {
        List<Image> dense = pictures(cloud, 0, cameras, size);
        return IntStream.rangeClosed(1, SplatLevels.DEEPEST)
                .mapToObj(level -> pictures(cloud.withLevels(levels), level, cameras, size))
                .map(pruned -> Statistics.mean(IntStream.range(0, VIEWS)
                        .mapToDouble(view -> Psnr.meanSquaredError(dense.get(view), pruned.get(view)))))
                .map(error -> Decimal.format("%.1f", Psnr.decibels(error)))
                .collect(Collectors.joining(", "));
    }

    private static List<Image> pictures(SplatCloud cloud, int level, List<Camera> cameras, Size size) {
        return cameras.stream()
                .map(camera -> SplatRasteriser.draw(cloud, level, camera, size))
                .toList();
    }
}
