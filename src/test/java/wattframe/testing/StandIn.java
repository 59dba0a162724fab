package wattframe.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wattframe.meter.OperatingSystem;
import wattframe.meter.Sensors;

/** A freshly compiled stand-in for a native library, and its global variables. */
public record StandIn(String place) {
    private static final Map<String, NativeLibrary> LOADED = new HashMap<>();

    /** The source is a file of {@code src/test/c}. */
    public static StandIn compile(String source, Path file, String... flags) throws IOException, InterruptedException {
        Machine.requireProgram("gcc");
        // Without -Bsymbolic every copy would use the globals of the first one loaded.
        List<String> command = new ArrayList<>(List.of(
                "gcc",
                "-shared",
                "-Wl,-Bsymbolic",
                "-fPIC",
                "-o",
                file.toString(),
                Machine.root().resolve("src/test/c").resolve(source).toString()));
        command.addAll(List.of(flags));
        Process gcc = new ProcessBuilder(command).redirectErrorStream(true).start();
        String log = new String(gcc.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(gcc.waitFor()).as(log).isZero();
        return new StandIn(file.toString());
    }

    /** It stays loaded, since JNA unloads a library that nothing refers to, and its variables would be lost. */
    public NativeLibrary library() {
        return LOADED.computeIfAbsent(place, NativeLibrary::getInstance);
    }

    public void set(String variable, int value) {
        library().getGlobalVariableAddress(variable).setInt(0, value);
    }

    public int get(String variable) {
        return library().getGlobalVariableAddress(variable).getInt(0);
    }

    /** Returns the sensors of a Linux machine whose {@code /sys} is a folder. */
    public static Sensors linux(Path sysfs, List<String> nvmlLibraries) {
        return new Sensors(OperatingSystem.LINUX, sysfs, nvmlLibraries, name -> name);
    }

    /** Returns the sensors of a machine on which every library is this one. */
    public Sensors asAllOf(OperatingSystem os) {
        return new Sensors(os, Path.of(place).resolveSibling("no-sysfs"), List.of(), name -> place);
    }
}
