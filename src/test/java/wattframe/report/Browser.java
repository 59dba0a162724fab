package wattframe.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import wattframe.io.Json;
import wattframe.testing.Machine;

/** One tab of headless Chromium, driven over the DevTools protocol with a real pointer, finger and keyboard. */
final class Browser implements WebSocket.Listener, AutoCloseable {
    private static final int PATIENCE_MINUTES = 2;
    private static final String LOADED = "Page.loadEventFired";

    /** These are the page's exceptions and the requests that were blocked. */
    final List<String> errors = new CopyOnWriteArrayList<>();

    private final Process chromium;
    private final WebSocket socket;
    private final Map<String, CompletableFuture<JsonNode>> awaited = new ConcurrentHashMap<>();
    private final StringBuilder received = new StringBuilder();
    private @Nullable String session;
    private int calls;

    Browser(Path profile) throws IOException, InterruptedException {
        Machine.requireProgram("chromium");
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        chromium = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Path portFile = profile.resolve("DevToolsActivePort");
        while (!Files.exists(portFile) || Files.readAllLines(portFile).size() < 2) {
            assertThat(chromium.isAlive()).as("Chromium runs").isTrue();
            Thread.sleep(50);
        }
        URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(portFile)));
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address, this)
                .join();
        JsonNode tab = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
        session = call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .asText();
        List.of("Page", "Runtime", "Log").forEach(domain -> call(domain + ".enable", Map.of()));
    }

    void open(Path page, int width, int height) {
        emulate("screen");
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 500));
        CompletableFuture<JsonNode> loaded = expect(LOADED);
        call("Page.navigate", Map.of("url", page.toUri().toString()));
        loaded.join();
        value("window.one = (s) => document.querySelector(s),"
                + " window.all = (s) => [...document.querySelectorAll(s)], 0");
    }

    void emulate(String medium) {
        call("Emulation.setEmulatedMedia", Map.of("media", medium));
    }

    /** Evaluates an expression, in which {@code one} and {@code all} take selectors, once the page has been painted. */
    JsonNode value(String expression) {
        String later = "new Promise(requestAnimationFrame).then(async () => (" + expression + "))";
        JsonNode answer =
                call("Runtime.evaluate", Map.of("expression", later, "returnByValue", true, "awaitPromise", true));
        assertThat(answer.has("exceptionDetails")).as(answer::toString).isFalse();
        return answer.at("/result/value");
    }

    boolean holds(String expression) {
        return value(expression).asBoolean();
    }

    /** Returns the text of each element that is on show. */
    List<String> texts(String selector) {
        List<String> texts = new ArrayList<>();
        value("all(" + Json.compact(selector) + ").filter((e) => e.checkVisibility()).map((e) => e.textContent)")
                .forEach(text -> texts.add(text.asText().replaceAll("\\s+", " ").strip()));
        return texts;
    }

    String text(String selector) {
        return String.join(" ", texts(selector));
    }

    void select(String id, String option) {
        value("(one('#" + id + "').selectedIndex = all('#" + id + " option').findIndex((o) => o.text.includes('"
                + option + "')), one('#" + id + "').dispatchEvent(new Event('change')))");
    }

    void press(String... keys) {
        for (String key : keys) {
            call("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", key));
        }
    }

    void click(String selector) {
        value("one(" + Json.compact(selector) + ").scrollIntoView({block: 'center'})");
        drag(selector, 0.5, 0.5);
    }

    /** Places are shares of the element's width. */
    void point(String selector, double place) {
        mouse("mouseMoved", "none", at(selector, place));
    }

    void drag(String selector, double from, double to) {
        point(selector, from);
        mouse("mousePressed", "left", at(selector, from));
        mouse("mouseMoved", "left", at(selector, to));
        mouse("mouseReleased", "left", at(selector, to));
    }

    void dragFinger(String selector, double from, double to) {
        call("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(at(selector, from))));
        call("Input.dispatchTouchEvent", Map.of("type", "touchMove", "touchPoints", List.of(at(selector, to))));
        call("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    private JsonNode at(String selector, double place) {
        return value("[one(" + Json.compact(selector) + ").getBoundingClientRect()].map((box) => ({x: box.left + "
                + place + " * box.width, y: box.top + box.height / 2}))[0]");
    }

    private void mouse(String type, String button, JsonNode at) {
        call(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "button", button, "clickCount", 1, "x", at.get("x"), "y", at.get("y")));
    }

    private JsonNode call(String method, Map<String, Object> parameters) {
        Map<String, Object> message =
                new ConcurrentHashMap<>(Map.of("id", ++calls, "method", method, "params", parameters));
        if (session != null) {
            message.put("sessionId", session);
        }
        CompletableFuture<JsonNode> answer = expect(String.valueOf(calls));
        socket.sendText(Json.compact(message), true).join();
        assertThat(answer.join().has("error"))
                .as(() -> answer.join().toString())
                .isFalse();
        return answer.join().get("result");
    }

    private CompletableFuture<JsonNode> expect(String key) {
        return awaited.computeIfAbsent(
                key, unseen -> new CompletableFuture<JsonNode>().orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES));
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
        received.append(part);
        if (isLast) {
            take(received.toString());
            received.setLength(0);
        }
        from.request(1);
        return null;
    }

    private void take(String text) {
        try {
            JsonNode message = new ObjectMapper().readTree(text);
            String key = message.path(message.has("id") ? "id" : "method").asText();
            if (key.equals("Runtime.exceptionThrown")
                    || message.at("/params/entry/level").asText().equals("error")) {
                errors.add(text);
            }
            CompletableFuture<JsonNode> waiting = awaited.remove(key);
            if (waiting != null) {
                waiting.complete(message);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        socket.abort();
        List<ProcessHandle> helpers = chromium.descendants().toList();
        chromium.destroyForcibly().onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
