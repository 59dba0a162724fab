package wattframe.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wattframe.render.Fingerprint;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.Parameter;
import wattframe.testing.Machine;

class FingerprintTest {
    @Test
    void everyLevelOfEveryParameterIsCovered() {
        Fingerprint today = MeshBackend.fingerprintOf(MeshBackend.PARAMETERS);
        assertThat(MeshBackend.PARAMETERS).contains(Effects.METALS.samples);
        for (Parameter own : MeshBackend.PARAMETERS) {
            for (Parameter changed : List.of(
                    new Parameter(own.name(), own.max() / 2, own.mid(), own.min()),
                    new Parameter(own.name(), own.max(), own.mid() + 1, own.min()),
                    new Parameter(own.name(), own.max(), own.mid(), own.min() + 1))) {
                Fingerprint after = MeshBackend.fingerprintOf(MeshBackend.PARAMETERS.stream()
                        .map(each -> each.equals(own) ? changed : each)
                        .toList());
                assertThat(List.of(after.pictures(), after.costs()))
                        .as("%s", changed)
                        .doesNotContain(today.pictures(), today.costs());
            }
        }
    }

    @Test
    void everyShaderThatAFrameRunsIsCovered() throws IOException {
        try (Stream<Path> files = Files.list(Machine.root().resolve("src/main/resources/shaders"))) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> file.getFileName().toString())
                            .filter(name -> !MeshBackend.SHADER_FILES.contains(name)))
                    // None of these draws the picture of a whole setting.
                    .containsExactlyInAnyOrder("coverage.frag", "crossfade.frag", "error.frag", "mean_light.frag");
        }
    }
}
