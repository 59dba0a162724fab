package wattframe.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wattframe.task.BadInputException;

/**
 * The files that a command writes into a folder of the user's choosing. The user may have files of the same names, so
 * ours are told by what they hold, which also works for those of earlier releases.
 */
public record OwnFiles(List<Kind> kinds) {
    private static final int MARKED_BYTES = 16_384;

    /**
     * Files of one sort.
     *
     * @param subfolder empty for the folder itself
     * @param name a regular expression, in lower case
     */
    public record Kind(String subfolder, String name, Predicate<Path> isOurs) {
        private Stream<Path> namedIn(Path folder) {
            Path parent = folder.resolve(subfolder);
            Pattern pattern = Pattern.compile(name);
            // On Windows and macOS, writing settings.json replaces Settings.json.
            return Stream.ofNullable(parent.toAbsolutePath().toFile().list())
                    .flatMap(Stream::of)
                    .map(found -> found.toLowerCase(Locale.ROOT))
                    .filter(pattern.asMatchPredicate())
                    .distinct()
                    .sorted()
                    .map(parent::resolve)
                    .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS));
        }
    }

    public OwnFiles(Kind... kinds) {
        this(List.of(kinds));
    }

    /** Accepts a file in whose first kilobytes the regular expression is found, and an empty one. */
    public static Predicate<Path> marked(String mark) {
        Pattern pattern = Pattern.compile("\\A\\z|" + mark, Pattern.DOTALL);
        return file -> Files.isRegularFile(file) && pattern.matcher(start(file)).find();
    }

    /** Throws if the file exists and is not ours. */
    public static void requireReplaceable(Path file, Predicate<Path> isOurs) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isOurs.test(file)) {
            throw new BadInputException(
                    file + " is in the way, and does not look like Wattframe's own; move it, or give another --out");
        }
    }

    /** Throws if something that is not ours has the name of one of these files, or of their subfolders. */
    public void requireReplaceableIn(Path folder) {
        for (Kind kind : kinds) {
            requireReplaceable(folder.resolve(kind.subfolder()), Files::isDirectory);
            kind.namedIn(folder).forEach(file -> requireReplaceable(file, kind.isOurs()));
        }
    }

    /** Returns those that the folder holds, in the order of their kinds. */
    public List<Path> in(Path folder) {
        return kinds.stream()
                .flatMap(kind -> kind.namedIn(folder).filter(kind.isOurs()))
                .toList();
    }

    private static String start(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MARKED_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw BadInputException.cannot("read", file, e);
        }
    }
}
