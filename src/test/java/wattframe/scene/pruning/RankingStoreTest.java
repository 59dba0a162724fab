package wattframe.scene.pruning;

import static org.assertj.core.api.Assertions.assertThat;
import static wattframe.scene.pruning.GeneratedSplats.scene;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wattframe.asset.ranking.RankingStore;
import wattframe.scene.Camera;
import wattframe.scene.Scene;
import wattframe.scene.splat.SplatCloud;
import wattframe.scene.splat.Splats;
import wattframe.task.Progress;
import wattframe.testing.NotedProgress;

class RankingStoreTest {
    private final Scene scene = scene(splats(unchanged -> {}));

    @TempDir
    Path folder;

    @Test
    void aRankingIsFoundAgainForTheSameSceneAlone() {
        RankingStore store = new RankingStore(folder);
        assertThat(store.withKeptRanking(scene)).isSameAs(scene);
        Scene ranked = store.withRanking(scene, Progress.SILENT);
        assertThat(store.withRanking(ranked, Progress.SILENT)).isSameAs(ranked);
        assertThat(new RankingStore(folder)
                        .withKeptRanking(scene(splats(unchanged -> {})))
                        .splats()
                        .levels())
                .usingRecursiveComparison()
                .isEqualTo(ranked.splats().levels());

        SplatCloud cloud = scene.splats();
        assertThat(List.of(
                        scene(splats(moved -> moved.positions()[4]++)),
                        scene(splats(grown -> grown.scales()[4]++)),
                        scene(splats(turned -> turned.rotations()[7] = -1)),
                        scene(splats(tinted -> tinted.colours()[4]++)),
                        scene(splats(shiny -> shiny.harmonics()[4]++)),
                        scene(cloud.splats(), new Camera(new Vector3d(4, 0, 0), new Vector3d(), 40)),
                        scene.withSplats(
                                new SplatCloud(cloud.splats(), new Matrix4d().rotateX(1), cloud.bounds(), null))))
                .allMatch(other -> RankingStore.awaitsRanking(store.withKeptRanking(other)));
    }

    @Test
    void aDamagedFileIsMadeAgain() throws IOException {
        RankingStore store = new RankingStore(folder);
        store.rank(scene, Progress.SILENT);
        Path file;
        try (Stream<Path> files = Files.list(folder)) {
            file = files.findFirst().orElseThrow();
        }
        byte[] sound = Files.readAllBytes(file);
        byte[] flipped = sound.clone();
        flipped[sound.length - 1] ^= 1;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(sound, sound.length - 4), new byte[0])) {
            Files.write(file, damaged);
            assertThat(store.withKeptRanking(scene)).isSameAs(scene);
        }
        store.withRanking(scene, Progress.SILENT);
        assertThat(file).hasBinaryContent(sound);
    }

    @Test
    void aFolderThatCannotBeWrittenCostsOnlyAWarning() throws IOException {
        List<String> notes = new ArrayList<>();
        RankingStore store = new RankingStore(Files.createFile(folder.resolve("file")));
        assertThat(RankingStore.awaitsRanking(store.withRanking(scene, new NotedProgress(notes))))
                .isFalse();
        assertThat(notes).singleElement().asString().contains("not kept");
    }

    @Test
    void aSceneOfMeshesIsLeftAlone() {
        Scene meshes = Scene.empty();
        assertThat(new RankingStore(folder).withKeptRanking(meshes)).isSameAs(meshes);
        assertThat(RankingStore.KEEPING_NOTHING.withRanking(meshes, Progress.SILENT))
                .isSameAs(meshes);
    }

    private static Splats splats(Consumer<Splats> change) {
        Splats splats = Splats.allocate(5, 1, false);
        for (int i = 0; i < splats.count(); i++) {
            GeneratedSplats.set(splats, i, new Vector3f(0.02f * i), 0.02f, 0.2f * i, 0.5f, 0.5f, 0.5f);
        }
        change.accept(splats);
        return splats;
    }
}
