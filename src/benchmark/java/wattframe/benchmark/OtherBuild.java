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

/** A commit, built from git and run in a process of its own, so that it can be timed in turn with another. */
final class OtherBuild implements AutoCloseable {
    private static final Path PICTURE = Stage.ROOT.resolve("target/other-build.rgba");

    private final Size size;
    private final Process process;
    private final BufferedReader answers;

    /** The server is a source file that compiles against the class path. */
    OtherBuild(String classPath, String server, String scene, Size size) throws IOException {
        this.size = size;
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-cp",
                        classPath,
                        Stage.ROOT.resolve(server).toString(),
                        Stage.ROOT.resolve("scenes").toString(),
                        Stage.fileOf(scene),
                        String.valueOf(size.width()),
                        String.valueOf(size.height()),
                        PICTURE.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answers = process.inputReader();
    }

    static OtherBuild release1(String scene, Size size) throws IOException {
        return new OtherBuild(
                classPathOf("a98454a"), "src/release-1/java/wattframe/benchmark/Release1Server.java", scene, size);
    }

    /** Builds the commit, the first time. */
    static String classPathOf(String commit) throws IOException {
        Path tree = Stage.ROOT.resolve("target/builds").resolve(commit);
        Path libraries = tree.resolve("classpath");
        if (!Files.exists(libraries)) {
            Files.createDirectories(tree);
            String archive = tree.resolve("source.tar").toString();
            run(Stage.ROOT, "git", "archive", "--output", archive, commit);
            run(tree, "tar", "xf", archive);
            run(tree, "mvn", "-q", "-B", "compile", "dependency:build-classpath", "-Dmdep.outputFile=" + libraries);
        }
        return tree.resolve("target/classes") + File.pathSeparator + Files.readString(libraries);
    }

    Figures draw(Camera camera, String setting) throws IOException {
        return ask("frame", camera, setting);
    }

    Image picture(Camera camera, String setting) throws IOException {
        ask("picture", camera, setting);
        return new Image(size.width(), size.height(), Files.readAllBytes(PICTURE));
    }

    Figures ask(String verb, Camera camera, String setting) throws IOException {
        Vector3dc eye = camera.eye();
        Vector3dc target = camera.target();
        String numbers = DoubleStream.of(
                        eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z(), camera.verticalFovDegrees())
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" "));
        process.outputWriter()
                .append(verb + " " + setting + " " + numbers + "\n")
                .flush();
        String answer = Objects.requireNonNull(answers.readLine(), "the other build has stopped");
        return Json.parse(("{\"values\":" + answer + "}").getBytes(StandardCharsets.UTF_8), Figures.class);
    }

    private static void run(Path folder, String... command) throws IOException {
        Process child = new ProcessBuilder(command)
                .directory(folder.toFile())
                .inheritIO()
                .start();
        if (child.onExit().join().exitValue() != 0) {
            throw new IOException("cannot build in " + folder + ": " + String.join(" ", command) + " failed");
        }
    }

    @Override
    public void close() throws IOException {
        process.outputWriter().close();
        process.onExit().join();
    }
}
