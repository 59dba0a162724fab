package wattframe.asset.lighting;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import wattframe.io.AtomicFile;
import wattframe.io.CacheFolder;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Bakes the light of buildings, and keeps it for next time. Its files are a cache: any that is amiss is made again. */
public final class BounceStore {
    /** A building has these probes until its light is baked. */
    public static final ProbeGrid UNBAKED = ProbeGrid.uniform(AmbientLevel.DIMMEST);

    public static final BounceStore KEEPING_NOTHING = new BounceStore(null);

    /** Raise this after a change to what a bake gives. */
    private static final int REVISION = 1;

    private static final long MOST_BYTES = 100 << 20;
    private static final String SUFFIX = ".probes";

    private final @Nullable Path folder;

    public BounceStore(@Nullable Path folder) {
        this.folder = folder;
    }

    public static boolean awaitsBake(Scene scene) {
        return UNBAKED.equals(scene.lighting().environment().bounce());
    }

    /** Returns the scene with the light that an earlier bake of it gave, if it awaits one and there was one. */
    public Scene withKeptLight(Scene scene) {
        return awaitsBake(scene) ? find(scene).map(scene::withBounce).orElse(scene) : scene;
    }

    /** Returns the scene with its light baked, if it awaits that. */
    public Scene withLight(Scene scene, Progress progress) {
        return awaitsBake(scene) ? scene.withBounce(bake(scene, progress)) : scene;
    }

    private Optional<ProbeGrid> find(Scene scene) {
        if (folder == null) {
            return Optional.empty();
        }
        try (InputStream file = Files.newInputStream(fileOf(folder, scene));
                InputStream in = new GZIPInputStream(file)) {
            // Reading to the end checks the sum.
            ByteBuffer data = ByteBuffer.wrap(in.readAllBytes());
            Vector3f corner = new Vector3f(data.getFloat(), data.getFloat(), data.getFloat());
            float cellSize = data.getFloat();
            int[] sides = {data.getInt(), data.getInt(), data.getInt()};
            float[] probes = new float[data.remaining() / Float.BYTES];
            data.asFloatBuffer().get(probes);
            return Optional.of(new ProbeGrid(corner, cellSize, sides[0], sides[1], sides[2], probes));
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    /** Takes some seconds. A scene that is too large keeps its even light. */
    public ProbeGrid bake(Scene scene, Progress progress) {
        if (scene.triangleCount() > TracedScene.MOST_TRIANGLES) {
            progress.note("The scene has too many triangles for bounced light, and is lit evenly.");
            return UNBAKED;
        }
        ProbeGrid grid = ProbeBake.of(scene, ProbeBake.PROBES, progress);
        if (folder != null) {
            try {
                AtomicFile.write(fileOf(folder, scene), out -> write(grid, out));
                CacheFolder.keepNewest(folder, SUFFIX, MOST_BYTES);
            } catch (BadInputException e) {
                progress.note("warning: the bounced light is not kept: " + e.getMessage());
            }
        }
        return grid;
    }

    private static void write(ProbeGrid grid, OutputStream out) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(Float.BYTES * (7 + grid.probes().length));
        data.putFloat(grid.corner().x())
                .putFloat(grid.corner().y())
                .putFloat(grid.corner().z());
        data.putFloat(grid.cellSize())
                .putInt(grid.width())
                .putInt(grid.height())
                .putInt(grid.depth());
        data.asFloatBuffer().put(grid.probes());
        try (GZIPOutputStream zipped = new GZIPOutputStream(out)) {
            zipped.write(data.array());
        }
    }

    private static Path fileOf(Path folder, Scene scene) {
        return folder.resolve(REVISION + "-" + SceneDigest.of(scene) + SUFFIX);
    }
}
