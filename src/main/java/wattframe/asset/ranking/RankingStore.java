package wattframe.asset.ranking;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import wattframe.io.AtomicFile;
import wattframe.io.CacheFolder;
import wattframe.scene.Scene;
import wattframe.scene.pruning.Effort;
import wattframe.scene.pruning.SplatRanking;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.SplatLevels;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Ranks a scene's splats, and keeps that for next time. Its files are a cache: any that is amiss is made again. */
public final class RankingStore {
    public static final RankingStore KEEPING_NOTHING = new RankingStore(null);

    /** Raise this after a change to what a ranking gives. */
    private static final int REVISION = 1;

    /** A ranking takes 19 bytes a splat. */
    private static final long MOST_BYTES = 1 << 30;

    private static final String SUFFIX = ".ranking";

    private final @Nullable Path folder;

    public RankingStore(@Nullable Path folder) {
        this.folder = folder;
    }

    public static boolean awaitsRanking(Scene scene) {
        SplatCloud cloud = scene.splats();
        return cloud != null && cloud.levels() == null;
    }

    /** Returns the scene with the levels that an earlier ranking of it gave, if it awaits one and there was one. */
    public Scene withKeptRanking(Scene scene) {
        return awaitsRanking(scene)
                ? find(scene).map(levels -> withLevels(scene, levels)).orElse(scene)
                : scene;
    }

    /** Returns the scene with its splats ranked, if it awaits that. */
    public Scene withRanking(Scene scene, Progress progress) {
        return awaitsRanking(scene) ? withLevels(scene, rank(scene, progress)) : scene;
    }

    /** Takes seconds, or minutes for millions of splats. Any levels that the scene has are ignored. */
    public SplatLevels rank(Scene scene, Progress progress) {
        SplatLevels levels = SplatRanking.rank(scene, Effort.FULL, progress);
        if (folder != null) {
            try {
                AtomicFile.write(fileOf(folder, scene), bytesOf(levels));
                CacheFolder.keepNewest(folder, SUFFIX, MOST_BYTES);
            } catch (BadInputException e) {
                progress.note("warning: the ranking of the splats is not kept: " + e.getMessage());
            }
        }
        return levels;
    }

    private Optional<SplatLevels> find(Scene scene) {
        if (folder == null) {
            return Optional.empty();
        }
        int count = cloudOf(scene).splats().count();
        Path file = fileOf(folder, scene);
        try {
            return Files.size(file) == fileSize(count) ? parse(Files.readAllBytes(file), count) : Optional.empty();
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    /** A file is a checksum, the order and each level's colours. Such floats would hardly compress. */
    private static byte[] bytesOf(SplatLevels levels) {
        ByteBuffer data = ByteBuffer.allocate(Math.toIntExact(fileSize(levels.order().length)));
        data.position(Integer.BYTES).asIntBuffer().put(levels.order());
        data.position(data.position() + Integer.BYTES * levels.order().length);
        levels.colours().forEach(data.asFloatBuffer()::put);
        return data.putInt(0, checksum(data.array())).array();
    }

    private static Optional<SplatLevels> parse(byte[] bytes, int count) {
        ByteBuffer data = ByteBuffer.wrap(bytes);
        if (bytes.length != fileSize(count) || data.getInt() != checksum(bytes)) {
            return Optional.empty();
        }
        int[] order = new int[count];
        data.asIntBuffer().get(order);
        data.position(data.position() + Integer.BYTES * count);
        List<float[]> colours = new ArrayList<>();
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            colours.add(new float[4 * SplatLevels.keptAt(level, count)]);
        }
        colours.forEach(data.asFloatBuffer()::get);
        return Optional.of(new SplatLevels(order, List.copyOf(colours)));
    }

    private static long fileSize(int count) {
        long bytes = Integer.BYTES * (1L + count);
        for (int level = 1; level <= SplatLevels.DEEPEST; level++) {
            bytes += 4L * Float.BYTES * SplatLevels.keptAt(level, count);
        }
        return bytes;
    }

    private static int checksum(byte[] file) {
        CRC32C sum = new CRC32C();
        sum.update(file, Integer.BYTES, file.length - Integer.BYTES);
        return (int) sum.getValue();
    }

    private static Path fileOf(Path folder, Scene scene) {
        return folder.resolve(REVISION + "-" + RankingDigest.of(scene, cloudOf(scene)) + SUFFIX);
    }

    private static Scene withLevels(Scene scene, SplatLevels levels) {
        return scene.withSplats(cloudOf(scene).withLevels(levels));
    }

    private static SplatCloud cloudOf(Scene scene) {
        return Objects.requireNonNull(scene.splats(), "the scene has no splats");
    }
}
