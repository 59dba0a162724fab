package wattframe.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import wattframe.scene.Camera;

/** One entry of the Khronos render-fidelity suite's {@code scenarios.json}. */
record FidelityScenario(
        String name, Path model, Path lighting, Camera camera, double aspect, boolean skybox, List<Path> references) {
    static List<FidelityScenario> readAll(Path file) throws IOException {
        List<FidelityScenario> scenarios = new ArrayList<>();
        for (JsonNode entry : new ObjectMapper().readTree(file.toFile()).get("scenarios")) {
            List<Path> references = new ArrayList<>();
            entry.get("images").forEach(image -> references.add(file.resolveSibling(image.asText())));
            scenarios.add(new FidelityScenario(
                    entry.get("name").asText(),
                    file.resolveSibling(entry.get("model").asText()),
                    file.resolveSibling(entry.get("lighting").asText()),
                    camera(entry),
                    entry.at("/dimensions/width").asDouble()
                            / entry.at("/dimensions/height").asDouble(),
                    entry.get("renderSkybox").asBoolean(),
                    references));
        }
        return scenarios;
    }

    private static Camera camera(JsonNode entry) {
        Vector3d target = new Vector3d(
                entry.at("/target/x").asDouble(),
                entry.at("/target/y").asDouble(),
                entry.at("/target/z").asDouble());
        Vector3d outward = new Vector3d(0, 1, 0)
                .rotateX(Math.toRadians(entry.at("/orbit/phi").asDouble()))
                .rotateY(Math.toRadians(entry.at("/orbit/theta").asDouble()));
        Vector3d eye = target.fma(entry.at("/orbit/radius").asDouble(), outward, new Vector3d());
        return new Camera(
                eye, eye.sub(outward, new Vector3d()), entry.get("verticalFoV").asDouble());
    }
}
