package wattframe.benchmark;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.io.Json;
import wattframe.scene.Camera;

/** Release 1, built from git and run in a process of its own, so that it can be timed in turn with today's code. */
final class Release1 implements AutoCloseable {
    private static final String COMMIT = "a98454a";
    private static final Path TREE = Stage.ROOT.resolve("target/release-1");
    private static final Path CLASSPATH = TREE.resolve("classpath");
    private static final Path PICTURE = TREE.resolve("picture.rgba");

    private final Size size;
    private final Process process;
    private final BufferedReader answers;

    Release1(String scene, Size size) throws IOException {
        this.size = size;
        if (!Files.exists(CLASSPATH)) {
            build();
        }
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-cp",
                        TREE.resolve("target/classes") + File.pathSeparator + Files.readString(CLASSPATH),
                        Stage.ROOT
                                .resolve("src/release-1/java/wattframe/benchmark/Release1Server.java")
                                .toString(),
                        Stage.ROOT.resolve("scenes").toString(),
                        Stage.fileOf(scene),
                        String.valueOf(size.width()),
                        String.valueOf(size.height()),
                        PICTURE.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answers = process.inputReader();
    }

    /** Returns the frame's milliseconds, its counts and, if asked, each pass's milliseconds. */
    Figures draw(Camera camera, String setting, boolean byPass) throws IOException {
        return ask(byPass ? "passes" : "frame", camera, setting);
    }

    Image picture(Camera camera, String setting) throws IOException {
        ask("picture", camera, setting);
        return new Image(size.width(), size.height(), Files.readAllBytes(PICTURE));
    }

    private Figures ask(String verb, Camera camera, String setting) throws IOException {
        Vector3dc eye = camera.eye();
        Vector3dc target = camera.target();
        String numbers = DoubleStream.of(
                        eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z(), camera.verticalFovDegrees())
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" "));
        process.outputWriter()
                .append(verb + " " + setting + " " + numbers + "\n")
                .flush();
        String answer = Objects.requireNonNull(answers.readLine(), "release 1 has stopped");
        return Json.parse(("{\"values\":" + answer + "}").getBytes(StandardCharsets.UTF_8), Figures.class);
    }

    private static void build() throws IOException {
        Files.createDirectories(TREE);
        String archive = TREE.resolve("source.tar").toString();
        run(Stage.ROOT, "git", "archive", "--output", archive, COMMIT);
        run(TREE, "tar", "xf", archive);
        run(TREE, "mvn", "-q", "-B", "compile", "dependency:build-classpath", "-Dmdep.outputFile=" + CLASSPATH);
    }

    private static void run(Path folder, String... command) throws IOException {
        Process child = new ProcessBuilder(command)
                .directory(folder.toFile())
                .inheritIO()
                .start();
        if (child.onExit().join().exitValue() != 0) {
            throw new IOException("cannot build release 1: " + String.join(" ", command) + " failed");
        }
    }

    @Override
    public void close() throws IOException {
        process.outputWriter().close();
        process.onExit().join();
    }
}
