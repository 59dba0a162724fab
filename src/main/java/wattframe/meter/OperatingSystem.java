package wattframe.meter;

import com.sun.jna.Platform;

/** The system that decides which sensors there are. */
public enum OperatingSystem {
    LINUX,
    WINDOWS,
    MACOS;

    static OperatingSystem current() {
        if (Platform.isWindows()) {
            return WINDOWS;
        }
        return Platform.isMac() ? MACOS : LINUX;
    }
}
