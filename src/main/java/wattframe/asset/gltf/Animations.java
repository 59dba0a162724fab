package wattframe.asset.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import wattframe.scene.animation.Channel;
import wattframe.scene.animation.Clip;
import wattframe.scene.animation.Track;

/** Takes a file's animations out of it. Assimp would lose their step and cubic interpolation. */
final class Animations {
    private Animations() {}

    /** The channels name their nodes by the file's numbers, and each such node is named after its number. */
    static List<Clip> extract(GltfFile file) throws IOException {
        List<Clip> clips = new ArrayList<>();
        for (ObjectNode animation : file.all("animations")) {
            clips.add(new Clip(animation.path("name").asText(), channels(file, animation)));
        }
        file.root().remove("animations");
        return clips;
    }

    private static List<Channel> channels(GltfFile file, ObjectNode animation) throws IOException {
        Map<Integer, Map<Channel.Property, Track>> byNode = new LinkedHashMap<>();
        for (JsonNode channel : animation.path("channels")) {
            JsonNode node = channel.at("/target/node");
            for (Channel.Property property : Channel.Property.values()) {
                // Any other path belongs to an extension, which has its own warning.
                if (!node.isMissingNode()
                        && key(property).equals(channel.at("/target/path").asText())) {
                    JsonNode sampler = animation
                            .path("samplers")
                            .path(channel.path("sampler").asInt(-1));
                    ObjectNode target = file.at("nodes", node).put("name", GltfSource.nodeName(node.asInt()));
                    Map<Channel.Property, Track> tracks =
                            byNode.computeIfAbsent(node.asInt(), unseen -> new EnumMap<>(Channel.Property.class));
                    tracks.put(property, track(file, sampler));
                    if (property != Channel.Property.WEIGHTS) {
                        addRest(target, tracks);
                    }
                }
            }
        }
        List<Channel> channels = new ArrayList<>();
        byNode.forEach((node, tracks) ->
                tracks.forEach((property, track) -> channels.add(new Channel(node, property, track))));
        return channels;
    }

    /** The parts of a place that no channel drives keep the node's own values. */
    private static void addRest(ObjectNode node, Map<Channel.Property, Track> tracks) {
        Matrix4f matrix = new Matrix4f();
        // The format forbids a matrix on an animated node, but some exporters write one.
        matrix.set(numbers(node.path("matrix"), matrix.get(new float[16])));
        Vector3f place = matrix.getTranslation(new Vector3f());
        Quaternionf turn = matrix.getUnnormalizedRotation(new Quaternionf());
        Vector3f size = matrix.getScale(new Vector3f());
        Map.of(
                        Channel.Property.TRANSLATION, new float[] {place.x, place.y, place.z},
                        Channel.Property.ROTATION, new float[] {turn.x, turn.y, turn.z, turn.w},
                        Channel.Property.SCALE, new float[] {size.x, size.y, size.z})
                .forEach((property, unstated) ->
                        tracks.putIfAbsent(property, Track.constant(numbers(node.path(key(property)), unstated))));
    }

    private static Track track(GltfFile file, JsonNode sampler) {
        Track.Interpolation interpolation =
                switch (sampler.path("interpolation").asText()) {
                    case "STEP" -> Track.Interpolation.STEP;
                    case "CUBICSPLINE" -> Track.Interpolation.CUBIC;
                    default -> Track.Interpolation.LINEAR;
                };
        try {
            return new Track(floats(file, sampler.path("input")), floats(file, sampler.path("output")), interpolation);
        } catch (IOException damaged) {
            // An empty track is unsound, so its clip is left out with a warning and the model still loads.
            return Track.constant();
        }
    }

    private static float[] floats(GltfFile file, JsonNode accessor) throws IOException {
        double[] values = Accessor.at(file, accessor).values();
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    private static float[] numbers(JsonNode array, float[] unstated) {
        float[] numbers = unstated.clone();
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (float) array.path(i).asDouble(unstated[i]);
        }
        return numbers;
    }

    private static String key(Channel.Property property) {
        return property.name().toLowerCase(Locale.ROOT);
    }
}
