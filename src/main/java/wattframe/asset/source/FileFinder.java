package wattframe.asset.source;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.asset.zip.ZipFolder;

/**
 * Finds the file that a model means by a name that was often written on another machine. It never opens a URL, and
 * never leaves the zip that the model came in.
 */
public final class FileFinder {
    private final Set<Path> folders = new LinkedHashSet<>();
    private final Map<List<?>, Dependencies.Search> searches = new LinkedHashMap<>();
    private final Path model;
    private final String modelStamp;
    private final @Nullable ZipSearch zip;

    public FileFinder(Path model) throws IOException {
        this.model = model;
        modelStamp = Dependencies.stampOf(Optional.of(model));
        Optional<Path> root = ZipFolder.around(model);
        zip = root.isPresent() ? new ZipSearch(root.get(), model.toAbsolutePath()) : null;
        alsoBeside(model);
    }

    /** Returns a finder for a material library, whose textures are named from its own folder. */
    public void alsoBeside(Path file) {
        folders.add(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    public Optional<Path> find(String reference) {
        Optional<Path> found = locate(reference);
        List<String> searched = folders.stream().map(Path::toString).toList();
        searches.computeIfAbsent(
                List.of(searched, reference),
                unseen -> new Dependencies.Search(searched, reference, Dependencies.stampOf(found)));
        return found;
    }

    /** Returns the model and all that has been looked for so far. */
    public Dependencies dependencies() {
        return new Dependencies(modelStamp, List.copyOf(searches.values()));
    }

    /** Searches again for all that an earlier finder of this model did, and says whether it finds the same. */
    public boolean findsUnchanged(Dependencies earlier) {
        for (Dependencies.Search search : earlier.searches()) {
            // Folders are only ever added, so those of each search are all that there were by then.
            search.folders().forEach(folder -> folders.add(Path.of(folder)));
            find(search.reference());
        }
        return dependencies().equals(earlier);
    }

    /** Tries the name whole and then without more and more of its folders; first exactly, then whatever its case. */
    private Optional<Path> locate(String reference) {
        List<String> names = Stream.of(reference, unescaped(reference), unescaped(reference.replace('+', ' ')))
                .flatMap(FileFinder::tails)
                .distinct()
                .toList();
        return first(names, Path::resolve)
                .or(() -> first(names, FileFinder::resolveCaseBlind))
                .or(() -> elsewhereInZip(names));
    }

    private Optional<Path> elsewhereInZip(List<String> names) {
        return Optional.ofNullable(zip)
                .flatMap(search -> names.stream()
                        .flatMap(name -> search.find(name).stream())
                        .findFirst());
    }

    private interface Lookup {
        Path resolve(Path folder, String name) throws IOException;
    }

    private Optional<Path> first(List<String> names, Lookup lookup) {
        return names.stream()
                .flatMap(name -> folders.stream().flatMap(folder -> attempt(lookup, folder, name).stream()))
                .findFirst();
    }

    private Optional<Path> attempt(Lookup lookup, Path folder, String name) {
        try {
            if (zip != null && !ZipFolder.allows(model, folder.resolve(name))) {
                return Optional.empty();
            }
            Path found = lookup.resolve(folder, name);
            return Files.isRegularFile(found) ? Optional.of(found.toRealPath()) : Optional.empty();
        } catch (IOException | InvalidPathException notOnThisSystem) {
            return Optional.empty();
        }
    }

    // Two files that differ only in case are a choice that we cannot make.
    private static Path resolveCaseBlind(Path folder, String name) throws IOException {
        Path reached = folder;
        for (String part : name.split("/", -1)) {
            try (Stream<Path> entries = Files.list(reached)) {
                // An accent in an encoding other than UTF-8 arrives as U+FFFD, which may be any letter.
                Pattern wanted = Pattern.compile(Pattern.quote(folded(part)).replace("\uFFFD", "\\E.\\Q"));
                List<Path> matches = entries.filter(entry -> wanted.matcher(folded(String.valueOf(entry.getFileName())))
                                .matches())
                        .toList();
                reached = matches.size() == 1 ? matches.get(0) : reached.resolve(part);
            }
        }
        return reached;
    }

    // macOS stores an accent apart from its letter, and other systems with it.
    static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    // Two leading separators would name a network share, which a model has no business opening.
    private static Stream<String> tails(String reference) {
        List<String> parts = List.of(reference
                .strip()
                .replaceAll("^\"|\"$", "")
                .replaceFirst("^[/\\\\]{2,}", "")
                .split("[/\\\\]+"));
        return IntStream.range(0, parts.size()).mapToObj(from -> String.join("/", parts.subList(from, parts.size())));
    }

    private static String unescaped(String reference) {
        // URLDecoder is made for forms, where a plus is a space and a lone percent sign is an error.
        return URLDecoder.decode(
                reference.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
