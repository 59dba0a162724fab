package wattframe.asset.worker;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import wattframe.asset.Model;
import wattframe.image.HdrImage;
import wattframe.io.ControlCharacters;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Imports a model or an EXR picture in a {@link Worker}, and relays its progress. */
public final class IsolatedImport {
    private static final List<String> JVM_OPTIONS = List.of(
            "-XX:+UseSerialGC",
            // A small nursery keeps the resident size near what is really alive.
            "-Xmn64m",
            "-XX:-UsePerfData",
            "-Djava.awt.headless=true",

            // A crash leaves no report and no core behind, and nothing but messages goes to standard output.
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable");

    private IsolatedImport() {}

    public static Model read(Path file, Progress progress) {
        return withDependencies(file, progress).model();
    }

    static Import withDependencies(Path file, Progress progress) {
        return (Import) run(Job.MODEL, file, progress);
    }

    public static HdrImage readExr(Path file) {
        return (HdrImage) run(Job.EXR, file, Progress.SILENT);
    }

    private static Record run(Job job, Path file, Progress progress) {
        try {
            // The file is opened here first, where the kind of failure is still known.
            Files.newInputStream(file).close();
            Process worker = start(job, file);
            try {
                return await(worker, progress);
            } finally {
                worker.destroyForcibly();
            }
        } catch (IOException e) {
            throw BadInputException.cannot("load", file, e);
        }
    }

    private static Process start(Job job, Path file) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        // These say where the native libraries are.
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("org.lwjgl.") || name.equals("java.io.tmpdir"))
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.add("-Xmx" + (Runtime.getRuntime().maxMemory() >> 20) + "m");
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Worker.class.getName()));
        command.addAll(List.of(job.name(), file.toAbsolutePath().toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        // These are meant for this process, and a collector or debugger named there would stop the worker.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder.start();
    }

    private static Record await(Process worker, Progress progress) throws IOException {
        Watchdog watchdog = Watchdog.over(worker);
        Message last;
        try {
            last = relay(new ObjectInputStream(worker.getInputStream()), watchdog, progress);
        } catch (IOException | ClassNotFoundException brokenOff) {
            last = new Message.Refused(watchdog.verdict().orElse("it is probably damaged: the importer crashed on it"));
        } catch (OutOfMemoryError e) {
            last = new Message.Refused("it needs more memory than there is");
        }
        if (last instanceof Message.Refused refused) {
            throw new IOException(ControlCharacters.escape(refused.reason()));
        }
        return ((Message.Done) last).result();
    }

    private static Message relay(ObjectInputStream messages, Watchdog watchdog, Progress progress)
            throws IOException, ClassNotFoundException {
        Progress.Bar bar = Progress.SILENT.start("", 0);
        try {
            while (true) {
                Message message = (Message) messages.readObject();
                if (message instanceof Message.Step) {
                    bar.step();
                } else if (message instanceof Message.Stage stage) {
                    bar.close();
                    bar = progress.start(stage.title(), stage.steps());
                } else if (message instanceof Message.Note note) {
                    progress.note(note.line());
                } else if (message instanceof Message.Workload workload) {
                    watchdog.allow(workload.bytes());
                } else {
                    return message;
                }
            }
        } finally {
            bar.close();
        }
    }
}
