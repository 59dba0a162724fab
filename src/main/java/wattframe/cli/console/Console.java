package wattframe.cli.console;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import wattframe.task.Progress;

/** Results go to standard output; progress, notes and failures to standard error. */
public final class Console implements Progress {

    private final PrintStream out;
    private final PrintStream err;

    private volatile String afterInterruption = "What was stored before is intact.";

    public Console(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
    }

    /** Sets what the user is told of the work so far, should a signal end the process. */
    public void whenInterrupted(String advice) {
        afterInterruption = advice;
    }

    public void interrupted() {
        note(System.lineSeparator() + "Interrupted. " + afterInterruption);
    }

    public void result(String line) {
        out.println(line);
    }

    public PrintWriter resultWriter() {
        return new PrintWriter(out, true, StandardCharsets.UTF_8);
    }

    /** A print stream keeps its failures to itself. */
    public boolean lostResults() {
        return out.checkError();
    }

    @Override
    public void note(String line) {
        err.println(line);
    }

    public void fail(String message) {
        err.println("wattframe: " + message.replaceAll("\\s*\\R\\s*", " "));
    }

    public void bug(Throwable failure) {
        err.println("wattframe: this is a bug; please report it with the lines below");
        failure.printStackTrace(err);
    }

    @Override
    public Bar start(String title, long steps) {
        return new DelayedBar(title, steps, err);
    }
}
