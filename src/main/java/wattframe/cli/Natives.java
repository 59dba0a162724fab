package wattframe.cli;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import wattframe.io.AtomicFile;
import wattframe.task.BadInputException;

/**
 * Points each library at the native code that the build unpacked beside the jar. Left alone, they would copy 40 MB to
 * the temporary folder at every start, which fails if it is full or may not hold programs; LWJGL then litters the
 * working folder instead.
 */
final class Natives {
    private static final List<String> SEARCH_PATHS =
            List.of("org.lwjgl.librarypath", "onnxruntime.native.path", "jna.boot.library.path");

    private Natives() {}

    static void locate() {
        Path code = Path.of(URI.create(Natives.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        if (Files.isRegularFile(code)) {
            String folder = code.resolveSibling("natives").toString();
            SEARCH_PATHS.forEach(property -> System.getProperties().putIfAbsent(property, folder));
        }
        // The build pairs LWJGL with its own natives, and hashing them again delays every start.
        System.setProperty("org.lwjgl.util.NoHashChecks", "true");
    }

    /** Returns what to tell the user when a native library would not load. */
    static String explain(LinkageError failure) {
        // ONNX Runtime makes a folder there even when it has nothing to put in it.
        try {
            AtomicFile.requireWritable(Path.of(System.getProperty("java.io.tmpdir")));
        } catch (BadInputException unusable) {
            return unusable.getMessage() + "; TMPDIR names another temporary folder";
        }
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return "a library cannot be loaded (" + cause + "); docs/install.md says what each platform needs";
    }
}
