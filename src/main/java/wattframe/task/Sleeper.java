package wattframe.task;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.util.concurrent.locks.LockSupport;

/** Sleeps to within a millisecond. On Windows, parking a thread wakes it only on a timer that ticks every 15.6 ms. */
public interface Sleeper {
    /** This suits the system that the process runs on. */
    Sleeper SYSTEM = Platform.isWindows() ? new WaitableTimer(NativeLibrary.getInstance("kernel32")) : Sleeper::park;

    /** It may return early, and does so at once unless the time is above zero. */
    void sleep(double seconds);

    static void park(double seconds) {
        LockSupport.parkNanos((long) (seconds * 1e9));
    }
}
