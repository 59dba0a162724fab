package wattframe.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import wattframe.task.UnavailableException;
import wattframe.window.Context;

/** What the tests need from the machine that they run on. */
public final class Machine {
    private Machine() {}

    public static Path root() {
        return Path.of(System.getProperty("wattframe.root"));
    }

    /** Skips the test, unless the build was told that nothing may be skipped for want of graphics. */
    public static void lacks(String what) {
        if (Boolean.getBoolean("wattframe.requireGl")) {
            throw new AssertionError("this machine lacks " + what);
        }
        Assumptions.abort("this machine lacks " + what);
    }

    public static Context openGl() {
        try {
            return Context.offscreen(null);
        } catch (UnavailableException e) {
            lacks("OpenGL: " + e.getMessage());
            throw e;
        }
    }

    public static void requireProgram(String name) {
        if (Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .noneMatch(folder -> Files.isExecutable(Path.of(folder, name)))) {
            lacks(name);
        }
    }

    /** A file of the third-party material; the test is skipped without it. */
    public static Path shared(String file) {
        Path path = Path.of(System.getProperty("wattframe.shared"), file);
        Assumptions.assumeTrue(Files.exists(path), "the shared material is absent");
        return path;
    }

    /** A file as an earlier release stored it. These are never made again: a new format gets a folder of its own. */
    public static Path stored(String file) {
        return stored(1, file);
    }

    public static Path stored(int format, String file) {
        return root().resolve("src/test/resources/format-" + format).resolve(file);
    }

    /** For property tests, which have no folder of their own. */
    public static Path scratch(String name) {
        return root().resolve("target/scratch").resolve(name);
    }
}
