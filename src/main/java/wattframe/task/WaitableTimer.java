package wattframe.task;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** Windows' high-resolution timer. Unlike {@code timeBeginPeriod}, it does not wake the whole system more often. */
record WaitableTimer(NativeLibrary kernel32) implements Sleeper {
    private static final int HIGH_RESOLUTION = 2;
    private static final int SYNCHRONIZE_AND_MODIFY = 0x100002;
    private static final int FOR_EVER = -1;
    private static final double UNITS_PER_SECOND = 1e7;

    @Override
    public void sleep(double seconds) {
        // A time that is not negative would be taken for a date.
        long[] due = {-(long) Math.ceil(seconds * UNITS_PER_SECOND)};
        if (due[0] >= 0) {
            return;
        }
        Pointer timer = kernel32.getFunction("CreateWaitableTimerExW")
                .invokePointer(new Object[] {null, null, HIGH_RESOLUTION, SYNCHRONIZE_AND_MODIFY});
        if (timer == null) {
            // Windows has had such timers since version 1803.
            Sleeper.park(seconds);
            return;
        }
        if (call("SetWaitableTimer", timer, due, 0, null, null, 0) != 0) {
            call("WaitForSingleObject", timer, FOR_EVER);
        }
        call("CloseHandle", timer);
    }

    private int call(String function, @Nullable Object... arguments) {
        return kernel32.getFunction(function).invokeInt(arguments);
    }
}
