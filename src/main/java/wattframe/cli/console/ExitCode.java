package wattframe.cli.console;

/** What the process exits with. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int BUG = 1;
    public static final int BAD_INPUT = 2;
    public static final int UNAVAILABLE = 3;
    public static final int CHECK_FAILED = 4;
    /** The signal's number is added to this, as shells do. */
    static final int SIGNALLED = 128;

    public static final int INTERRUPTED = SIGNALLED + 2;

    private ExitCode() {}
}
