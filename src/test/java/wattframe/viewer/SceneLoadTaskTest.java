package wattframe.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import wattframe.asset.SceneOptions;
import wattframe.session.Installation;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

class SceneLoadTaskTest {
    private static final Installation INSTALLATION = Installation.current();

    @Test
    void aDroppedPanoramaRelightsTheSceneAndADroppedModelKeepsTheLight() {
        SceneSource source = new SceneSource(INSTALLATION, "hall", new SceneOptions(null, 2.0, null, null));
        assertThat(source.afterDropping("sky.exr").options().environment()).isEqualTo(Path.of("sky.exr"));
        SceneSource relit = source.afterDropping("/a b/Sky.HDR");
        assertThat(relit)
                .isEqualTo(new SceneSource(
                        INSTALLATION, "hall", new SceneOptions(Path.of("/a b/Sky.HDR"), 2.0, null, null)));
        assertThat(relit.afterDropping("car.glb"))
                .isEqualTo(new SceneSource(
                        INSTALLATION, "car.glb", new SceneOptions(Path.of("/a b/Sky.HDR"), null, null, null)));
    }

    @Test
    void theLoadersOwnMessageReachesTheThreadThatWaits() {
        SceneLoadTask job = new SceneLoadTask(
                new SceneSource(INSTALLATION, "absent.glb", new SceneOptions(null, null, null, null)), Progress.SILENT);
        assertThatThrownBy(job::await).isInstanceOf(BadInputException.class).hasMessageContaining("absent.glb");
    }
}
