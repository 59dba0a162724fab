package wattframe.gl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** GLSL from the {@code shaders} resources, with each {@code #include} expanded once and line numbers kept. */
record ShaderSource(String text, List<String> files) {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

    /** A hundred programs include the same few files. */
    private static final Map<String, List<String>> LINES = new ConcurrentHashMap<>();

    static ShaderSource load(List<String> roots, List<String> defines) {
        StringBuilder text = new StringBuilder("#version 410 core\n");
        defines.forEach(define -> text.append("#define ").append(define).append('\n'));
        List<String> files = new ArrayList<>();
        roots.forEach(file -> expand(file, text, files));
        return new ShaderSource(text.toString(), files);
    }

    private static void expand(String file, StringBuilder text, List<String> files) {
        if (files.contains(file)) {
            return;
        }
        int fileNumber = files.size();
        files.add(file);
        text.append("#line 1 ").append(fileNumber).append('\n');
        List<String> lines =
                LINES.computeIfAbsent(file, unread -> read(file).lines().toList());
        for (int i = 0; i < lines.size(); i++) {
            Matcher include = INCLUDE.matcher(lines.get(i));
            if (include.matches()) {
                expand(include.group(1), text, files);
                text.append("#line ").append(i + 2).append(' ').append(fileNumber);
            } else {
                text.append(lines.get(i));
            }
            text.append('\n');
        }
    }

    private static String read(String file) {
        try (InputStream in = ShaderSource.class.getResourceAsStream("/shaders/" + file)) {
            return new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
