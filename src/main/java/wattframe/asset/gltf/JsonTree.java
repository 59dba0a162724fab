package wattframe.asset.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads and writes Jackson's trees without an ObjectMapper, which takes longer to start than a scene to load. */
final class JsonTree {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    // A buffer or a picture may be embedded as one string.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private JsonTree() {}

    static JsonNode read(byte[] json) throws IOException {
        try (JsonParser parser = FACTORY.createParser(json)) {
            return parser.nextToken() == null ? NODES.nullNode() : value(parser);
        }
    }

    /** Tells whether any object has this member with the value 0, without building the tree. */
    static boolean hasZero(InputStream json, String member) throws IOException {
        try (JsonParser parser = FACTORY.createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isNumeric() && member.equals(parser.currentName()) && parser.getDoubleValue() == 0) {
                    return true;
                }
            }
            return false;
        }
    }

    static byte[] write(JsonNode root) throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        try (JsonParser tree = root.traverse();
                JsonGenerator generator = FACTORY.createGenerator(json)) {
            tree.nextToken();
            generator.copyCurrentStructure(tree);
        }
        return json.toByteArray();
    }

    private static JsonNode value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            case VALUE_STRING -> NODES.textNode(parser.getText());
            default -> NODES.nullNode();
        };
    }

    // glTF allows an index to be written 1.0 or 1e0, and Assimp would take that for no index at all.
    private static JsonNode number(double value) {
        return value == (long) value ? NODES.numberNode((long) value) : NODES.numberNode(value);
    }

    private static ObjectNode object(JsonParser parser) throws IOException {
        ObjectNode object = NODES.objectNode();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            object.set(name, value(parser));
        }
        return object;
    }

    private static ArrayNode array(JsonParser parser) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser));
        }
        return array;
    }
}
