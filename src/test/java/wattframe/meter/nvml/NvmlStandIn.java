package wattframe.meter.nvml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wattframe.testing.StandIn;

/** A freshly compiled stand-in for NVIDIA's library, and its global variables. */
public record NvmlStandIn(StandIn library) {
    public static NvmlStandIn compile(Path folder, String... flags) throws IOException, InterruptedException {
        String[] all = Stream.concat(Stream.of("-DFOLDER=\"" + folder + "\""), Stream.of(flags))
                .toArray(String[]::new);
        return new NvmlStandIn(StandIn.compile("nvml_stand_in.c", folder.resolve("libnvidia-ml.so.1"), all));
    }

    public List<String> places() {
        return List.of("/nowhere/libnvidia-ml.so.1", library.place());
    }

    public void set(String variable, int value) {
        library.set(variable, value);
    }

    public int get(String variable) {
        return library.get(variable);
    }

    /** Such as "b-core 1200", for each lock that any process has left on its cards. */
    public List<String> locks() throws IOException {
        List<String> locks = new ArrayList<>();
        for (String name : List.of("a-core", "a-memory", "b-core", "b-memory")) {
            Path file = Path.of(library.place()).resolveSibling(name);
            if (Files.exists(file)) {
                locks.add(name + " " + Files.readString(file));
            }
        }
        return locks;
    }
}
