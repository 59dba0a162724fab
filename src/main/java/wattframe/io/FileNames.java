package wattframe.io;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Files' names, and why some cannot be opened: on Linux, Java needs the locale to encode them. */
public final class FileNames {
    private static final Charset ENCODING = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

    private FileNames() {}

    /** Returns what follows the last dot, in lower case. */
    public static String extension(String name) {
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    /**
     * Reads a path from the command line, where no shell expands the tilde of {@code --out=~/a}.
     *
     * @throws InvalidPathException if it is none
     */
    public static Path typed(String text) {
        // A shell makes this of a variable that is not set, and Java would take it for the working folder.
        if (text.isBlank()) {
            throw new InvalidPathException(text, "it is empty");
        }
        Path path = Path.of(text);
        return path.startsWith("~") && !Files.exists(Path.of("~"))
                ? Path.of(System.getProperty("user.home"), text.substring(1))
                : path;
    }

    public static String whyInvalid(InvalidPathException refusal) {
        return localeProblem(refusal.getInput()).orElse("it is not a file name (" + refusal.getReason() + ")");
    }

    /** Reads "{@code name} was not found", with the cause if that is the locale. */
    public static String notFound(String name) {
        return name + " was not found"
                + localeProblem(name).map(problem -> ": " + problem).orElse("");
    }

    /** Returns the cause and the remedy, if the locale keeps a file of this name from being opened. */
    public static Optional<String> localeProblem(String name) {
        // Windows opens files by their Unicode names, whatever its code page.
        return File.separatorChar == '\\' || ENCODING.newEncoder().canEncode(name)
                ? Optional.empty()
                : Optional.of("the locale's encoding, " + ENCODING
                        + ", lacks a character of the name; use a UTF-8 locale, such as LC_ALL=C.UTF-8");
    }
}
