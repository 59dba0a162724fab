package wattframe.window;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Variables that make Linux draw a window on a machine's second GPU (PRIME). Drivers read them at each new display. */
public record GpuOffload(Map<String, String> variables) {
    private static final GpuOffload NONE = new GpuOffload(Map.of());
    private static final GpuOffload MESA = new GpuOffload(Map.of("DRI_PRIME", "1"));
    private static final GpuOffload NVIDIA =
            new GpuOffload(Map.of("__NV_PRIME_RENDER_OFFLOAD", "1", "__GLX_VENDOR_LIBRARY_NAME", "nvidia"));

    /** The display's own GPU comes first. */
    static List<GpuOffload> worthTrying() {
        if (!Platform.isLinux()) {
            return List.of(NONE);
        }
        return Files.exists(Path.of("/proc/driver/nvidia")) ? List.of(NONE, NVIDIA, MESA) : List.of(NONE, MESA);
    }

    /** Returns how the user can choose, when Wattframe cannot. */
    public static String advice() {
        if (Platform.isWindows()) {
            return "choose the GPU for java.exe in Settings > System > Display > Graphics";
        }
        return Platform.isMac()
                ? "macOS chooses the GPU; turn off automatic graphics switching to get the faster one"
                : "choose another with DRI_PRIME=pci-0000_03_00_0 (its address) or NVIDIA's prime-run, or unset DISPLAY"
                        + " and WAYLAND_DISPLAY to render offscreen on any GPU";
    }

    /** Java's own copy of the environment stays as it was, so it still shows what the user set, which is kept. */
    void apply() {
        variables.forEach((name, value) -> callLibc("setenv", name, value, 0));
    }

    void revert() {
        variables.keySet().stream()
                .filter(name -> System.getenv(name) == null)
                .forEach(name -> callLibc("unsetenv", name));
    }

    private static void callLibc(String function, Object... arguments) {
        NativeLibrary.getProcess().getFunction(function).invokeInt(arguments);
    }
}
