package wattframe.benchmark;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.image.Size;
import wattframe.io.Json;
import wattframe.scene.Camera;
import wattframe.scene.splat.Splats;

/** Has PlayCanvas draw splats in Chromium, on the same OpenGL driver as ours. It needs npm, Chromium and Xvfb. */
final class PlayCanvasPage {
    static final String VERSION = "2.24.3";

    private static final Path FOLDER = Stage.ROOT.resolve("target/playcanvas");

    /** The picture is the last frame, as a PNG in Base64. */
    record Result(String renderer, double[] millis, String picture) {}

    private PlayCanvasPage() {}

    /** The splats must be stored y-down. */
    static Result draw(Splats splats, List<Camera> cameras, Size size) throws Exception {
        Path engine = FOLDER.resolve("node_modules/playcanvas/build/playcanvas.mjs");
        if (!Files.exists(engine)) {
            new ProcessBuilder("npm", "install", "--silent", "--prefix", FOLDER.toString(), "playcanvas@" + VERSION)
                    .inheritIO()
                    .start()
                    .waitFor();
        }
        List<double[]> views = cameras.stream()
                .map(camera -> new double[] {
                    camera.eye().x(), camera.eye().y(), camera.eye().z(),
                    camera.target().x(), camera.target().y(), camera.target().z(),
                    camera.verticalFovDegrees()
                })
                .toList();
        CompletableFuture<byte[]> posted = new CompletableFuture<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        serve(server, "/", "text/html", Files.readAllBytes(Stage.ROOT.resolve("src/benchmark/playcanvas.html")));
        serve(server, "/playcanvas.mjs", "text/javascript", Files.readAllBytes(engine));
        serve(server, "/scene.ply", "application/octet-stream", ply(splats));
        serve(
                server,
                "/job",
                "application/json",
                Json.text(Map.of("size", size.toString(), "views", views)).getBytes(StandardCharsets.UTF_8));
        server.createContext("/result", exchange -> {
            posted.complete(exchange.getRequestBody().readAllBytes());
            exchange.close();
        });
        server.start();
        Process browser = new ProcessBuilder(
                        "xvfb-run",
                        "-a",
                        "chromium",
                        "--no-sandbox",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--ignore-gpu-blocklist",
                        "--use-gl=angle",
                        "--use-angle=gl",
                        "--user-data-dir=" + FOLDER.resolve("profile"),
                        "--app=http://localhost:" + server.getAddress().getPort())
                .redirectErrorStream(true)
                .redirectOutput(FOLDER.resolve("chromium.log").toFile())
                .start();
        try {
            return Json.parse(posted.get(3, TimeUnit.MINUTES), Result.class);
        } finally {
            browser.descendants().forEach(ProcessHandle::destroy);
            browser.waitFor();
            server.stop(0);
        }
    }

    private static void serve(HttpServer server, String path, String type, byte[] body) {
        server.createContext(path, exchange -> send(exchange, type, body));
    }

    private static void send(HttpExchange exchange, String type, byte[] body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    /** PlayCanvas reads no SPZ, so it gets the same splats in INRIA's format. */
    private static byte[] ply(Splats splats) {
        int coefficients = Splats.coefficients(splats.bands());
        List<String> names = Stream.concat(
                        Stream.of("x y z scale_0 scale_1 scale_2 f_dc_0 f_dc_1 f_dc_2 opacity rot_1 rot_2 rot_3 rot_0"
                                .split(" ")),
                        IntStream.range(0, 3 * coefficients).mapToObj(i -> "f_rest_" + i))
                .toList();
        byte[] header = names.stream()
                .map(name -> "property float " + name + "\n")
                .collect(Collectors.joining(
                        "",
                        "ply\nformat binary_little_endian 1.0\nelement vertex " + splats.count() + "\n",
                        "end_header\n"))
                .getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file = ByteBuffer.allocate(header.length + Float.BYTES * names.size() * splats.count())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header);
        for (int splat = 0; splat < splats.count(); splat++) {
            int at = splat;
            IntStream.range(0, 3).forEach(i -> file.putFloat(splats.positions()[3 * at + i]));
            IntStream.range(0, 3).forEach(i -> file.putFloat((float) Math.log(splats.scales()[3 * at + i])));
            IntStream.range(0, 3)
                    .forEach(i -> file.putFloat((float) ((splats.colours()[4 * at + i] - 0.5) / Splats.BAND_ZERO)));
            double opacity = Math.max(1e-6, Math.min(1 - 1e-6, splats.colours()[4 * at + 3]));
            file.putFloat((float) Math.log(opacity / (1 - opacity)));
            IntStream.range(0, 4).forEach(i -> file.putFloat(splats.rotations()[4 * at + i]));
            IntStream.range(0, 3 * coefficients)
                    .forEach(i -> file.putFloat(Splats.HARMONIC_STEP
                            * splats.harmonics()[3 * (coefficients * at + i % coefficients) + i / coefficients]));
        }
        return file.array();
    }
}
