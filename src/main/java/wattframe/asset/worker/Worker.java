package wattframe.asset.worker;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import wattframe.task.Progress;

/** The second JVM: does a {@link Job} on a file, and writes {@link Message}s to its standard output. */
final class Worker implements Progress, Progress.Bar {
    // Assimp recurses once for each level of nodes, with large frames.
    private static final long STACK_BYTES = 64 << 20;

    private final ObjectOutputStream out;

    private Worker(ObjectOutputStream out) {
        this.out = out;
    }

    public static void main(String[] arguments) throws IOException {
        Job job = Job.valueOf(arguments[0]);
        Worker worker = new Worker(new RecordStreams.Output(new FileOutputStream(FileDescriptor.out)));
        new Thread(null, () -> worker.send(worker.outcome(job, Path.of(arguments[1]))), "import", STACK_BYTES).start();
        // Nothing is ever written here, so this returns when the parent is gone, however it went.
        System.in.transferTo(OutputStream.nullOutputStream());
        Runtime.getRuntime().halt(0);
    }

    private Message outcome(Job job, Path file) {
        try {
            return new Message.Done(job.run(file, this, bytes -> send(new Message.Workload(bytes))));
        } catch (IOException e) {
            return new Message.Refused(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return new Message.Refused("it needs more memory than there is");
        } catch (LinkageError e) {
            return new Message.Refused("a native library cannot be loaded (" + e + ")");
        } catch (RuntimeException | StackOverflowError e) {
            return new Message.Refused("it is damaged (" + e + ")");
        }
    }

    @Override
    public Bar start(String title, long steps) {
        send(new Message.Stage(title, steps));
        return this;
    }

    @Override
    public void step() {
        send(new Message.Step());
    }

    @Override
    public void close() {}

    @Override
    public void note(String line) {
        send(new Message.Note(line));
    }

    private synchronized void send(Message message) {
        try {
            out.writeObject(message);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
