package wattframe.asset;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wattframe.task.BadInputException;

/** Parses a file that people write by hand into values that remember their lines. */
public final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final Path file;
    private final JsonParser parser;

    private JsonReader(Path file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    public static JsonValue read(Path file) {
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = FACTORY.createParser(in)) {
            return new JsonReader(file, parser).document();
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }

    private JsonValue document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw malformed("the file is empty");
            }
            JsonValue root = value("");
            if (parser.nextToken() != null) {
                throw malformed("there is more after the end");
            }
            return root;
        } catch (JsonEOFException e) {
            throw malformed("the file ends too early");
        } catch (JsonProcessingException e) {
            // Some of Jackson's messages go on to describe its own source objects and options.
            throw malformed(e.getOriginalMessage()
                    .replaceFirst("(?s)( \\(for \\w+ starting at|: enable `| \\(not recognized|\\R).*", ""));
        }
    }

    private JsonValue value(String key) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        Object content =
                switch (parser.currentToken()) {
                    case START_OBJECT -> members(key);
                    case START_ARRAY -> items(key);
                    case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
                    case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
                    case VALUE_STRING -> parser.getText();
                    default -> null;
                };
        return new JsonValue(file, line, key, content);
    }

    private JsonValue.Members members(String key) throws IOException {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            JsonValue member = value(JsonValue.memberKey(key, name));
            if (members.put(name, member) != null) {
                throw member.mistake("is given twice");
            }
        }
        return new JsonValue.Members(members);
    }

    private JsonValue.Items items(String key) throws IOException {
        List<JsonValue> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(key + "[" + items.size() + "]"));
        }
        return new JsonValue.Items(items);
    }

    private BadInputException malformed(String problem) {
        return new BadInputException(
                file + ":" + parser.currentLocation().getLineNr() + ": not valid JSON: " + problem);
    }
}
