package wattframe.cli.console;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;

/** Ends the process while a driver may be at work in it. */
public final class Exit {
    private Exit() {}

    /**
     * Runs Java's shutdown hooks, but not the native libraries' destructors. Those would free a driver under one of its
     * own threads, and crash: Mesa's may still be compiling, and NVIDIA's outlives the last context.
     */
    public static void abruptly(int code) {
        try {
            // Windows stops all other threads before it runs any destructor.
            if (!Platform.isWindows()) {
                // Exit handlers run newest first, so none of the libraries' is reached after this one.
                NativeLibrary libc = NativeLibrary.getProcess();
                libc.getFunction("__cxa_atexit")
                        .invokeInt(new Object[] {libc.getFunction("_exit"), new Pointer(code), null});
            }
        } finally {
            System.exit(code);
        }
    }
}
