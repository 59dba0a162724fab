package wattframe.cli.console;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import wattframe.io.ControlCharacters;
import wattframe.task.Progress;

/**
 * Results go to standard output; progress, notes and failures to standard error. Any of them may quote a file, so all
 * have their control characters escaped, line breaks too.
 */
public final class Console implements Progress {
    private static final Pattern LINE_END = Pattern.compile("\r?\n");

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
        err.println();
        note("Interrupted. " + afterInterruption);
    }

    public void result(String line) {
        out.println(ControlCharacters.escape(line));
    }

    /** Prints a result of several lines, such as JSON, in which no name can have a line break of its own. */
    public void document(String text) {
        LINE_END.splitAsStream(text).forEach(this::result);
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
        err.println(ControlCharacters.escape(line));
    }

    public void fail(String message) {
        note("wattframe: " + message.replaceAll("\\s*\n\\s*", " "));
    }

    public void bug(Throwable failure) {
        StringWriter stack = new StringWriter();
        failure.printStackTrace(new PrintWriter(stack));
        note("wattframe: this is a bug; please report it with the lines below");
        LINE_END.splitAsStream(stack.toString().replace("\t", "    ")).forEach(this::note);
    }

    @Override
    public Bar start(String title, long steps) {
        return new DelayedBar(ControlCharacters.escape(title), steps, err);
    }
}
