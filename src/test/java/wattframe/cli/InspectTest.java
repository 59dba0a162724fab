package wattframe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wattframe.io.Json;
import wattframe.testing.Machine;

class InspectTest {
    private static final Path QUAD = Machine.root().resolve("src/test/resources/models/quad.gltf");

    @TempDir
    Path folder;

    @Test
    void jsonHasTheCountsAndTheBoundsBeforeAndAfterScaleAndUp() throws IOException {
        Launch.Result result = Launch.run("inspect", QUAD, "--json", "--strict", "--scale", "2", "--up", "Z");
        JsonNode json = Json.parse(result.out().getBytes(StandardCharsets.UTF_8), JsonNode.class);

        assertThat(result.exitCode()).isZero();
        assertThat(json.toString().replace('"', '\''))
                .contains(
                        "'triangles':2,'objects':1,'meshes':1,'materials':1,'textures':1",
                        "'splats':0,'points':0",
                        "'bounds':{'min':[0.0,0.0,0.0],'max':[1.5,1.0,0.0]}",
                        "'world_bounds':{'min':[0.0,0.0,-2.0],'max':[3.0,0.0,0.0]}",
                        "'warnings':[]");
    }

    @Test
    void anUpAxisMayStartWithAMinusSign() {
        assertThat(Launch.run("inspect", QUAD, "--json", "--up", "-y").out().replaceAll("\\s", ""))
                .contains("\"world_bounds\":{\"min\":[0.0,-1.0,");
    }

    @Test
    void aWarningFailsOnlyAStrictCheck() throws IOException {
        Path withoutItsTexture = Files.copy(QUAD, folder.resolve("quad.gltf"));
        Launch.Result strict = Launch.run("inspect", withoutItsTexture, "--strict");

        assertThat(strict.exitCode()).isEqualTo(4);
        assertThat(strict.out()).contains("[missing-texture] texture flag.png", "0,0,0 to 1.5,1,0");
        assertThat(Launch.run("inspect", withoutItsTexture).exitCode()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void controlCharactersInAnyNameReachTheTerminalEscaped() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl \033[2J\nmap_Kd \033]2;x\007.png\n");
        Path model = Files.writeString(
                folder.resolve("\033[1m\nWarnings: 0.obj"),
                "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl \033[2J\nf 1 2 3\n");

        Launch.Result result = Launch.run("inspect", model);

        assertThat(result.out() + result.err())
                .contains("\\u001b[1m\\u000aWarnings: 0", "\\u0007.png")
                .doesNotContain("\033", "\007", "\nWarnings: 0");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLocaleThatCannotEncodeANameIsNamedAsTheCause() throws IOException {
        Path scene = Files.writeString(folder.resolve("scene.json"), "{\"model\": \"café.glb\"}");

        Launch.Result result =
                Launch.start(Map.of("LC_ALL", "C"), "inspect", scene).await();

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("scene.json:1", "the locale's encoding", "LC_ALL=C.UTF-8");
    }
}
