package wattframe.asset.zip;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import wattframe.io.ControlCharacters;
import wattframe.io.FileNames;

/** Chooses the file to open among those of an unpacked zip. */
public final class ZipContents {
    /** The formats that bring the most come first. */
    private static final List<String> MODELS =
            List.of("glb", "gltf", "fbx", "obj", "dae", "ply", "stl", "spz", "sog", "splat");
    // Downloads often hold other JSON, such as a site's metadata.
    private static final Pattern NAMES_A_MODEL =
            Pattern.compile("(?i)\"model\"\\s*:\\s*\"[^\"]*(meta\\.json|\\.(" + String.join("|", MODELS) + "))\"");
    private static final Pattern SOG_INDEX = Pattern.compile("\"means\"\\s*:\\s*\\{");
    private static final long LARGEST_SCENE_FILE = 1 << 24;
    private static final int MOST_LISTED = 8;

    private final Path root;
    private final List<Path> files;

    public ZipContents(Path root) throws IOException {
        this.root = root;
        try (Stream<Path> all = Files.walk(root)) {
            files = all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    public List<Path> files() {
        return files;
    }

    /**
     * Returns the one scene file or else the one model, in the best of its formats.
     *
     * @param within a file of the zip, which is then the choice, or the folder to choose in
     * @param zip the name under which the user knows the zip
     */
    public Path choose(Path within, Path zip) throws IOException {
        if (files.contains(within)) {
            return within;
        }
        List<Path> offered = within.startsWith(root)
                ? files.stream().filter(file -> file.startsWith(within)).toList()
                : List.of();
        if (offered.isEmpty()) {
            throw new IOException(
                    files.isEmpty() ? "the zip holds no usable file" : "no such file; the zip holds " + list(files));
        }
        List<Path> scenes = jsonWith(NAMES_A_MODEL, offered);
        List<Path> choices = scenes.isEmpty() ? models(offered) : scenes;
        if (choices.isEmpty()) {
            choices = jsonWith(SOG_INDEX, offered);
        }
        if (choices.isEmpty()) {
            throw new IOException("it holds no model (" + String.join(", ", MODELS) + "), only " + list(offered));
        }
        if (choices.size() > 1) {
            throw new IOException("it holds " + choices.size() + (scenes.isEmpty() ? " models (" : " scene files (")
                    + list(choices) + "); name one, as in "
                    + ControlCharacters.escape(
                            zip.resolve(root.relativize(choices.get(0))).toString()));
        }
        return choices.get(0);
    }

    private static List<Path> jsonWith(Pattern content, List<Path> offered) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path file : offered) {
            if (FileNames.extension(file.toString()).equals("json")
                    && Files.size(file) <= LARGEST_SCENE_FILE
                    && content.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                            .find()) {
                found.add(file);
            }
        }
        return found;
    }

    /** Leaves out a model that is also there in a better format, and those in inner zips if any is outside them. */
    private List<Path> models(List<Path> offered) {
        List<Path> models = offered.stream().filter(file -> rank(file) >= 0).toList();
        long outermost = models.stream().mapToLong(this::zipsAround).min().orElse(0);
        List<Path> outer =
                models.stream().filter(file -> zipsAround(file) == outermost).toList();
        Map<String, Integer> bestRanks =
                outer.stream().collect(Collectors.toMap(ZipContents::stem, ZipContents::rank, Math::min));
        return outer.stream()
                .filter(file -> Objects.equals(bestRanks.get(stem(file)), rank(file)))
                .toList();
    }

    private long zipsAround(Path file) {
        return StreamSupport.stream(root.relativize(file).spliterator(), false)
                .filter(Unzipper::isZip)
                .count();
    }

    private static int rank(Path file) {
        return MODELS.indexOf(FileNames.extension(file.toString()));
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "").toLowerCase(Locale.ROOT);
    }

    private String list(List<Path> some) {
        String first = some.stream()
                .limit(MOST_LISTED)
                .map(file -> ControlCharacters.escape(root.relativize(file).toString()))
                .collect(Collectors.joining(", "));
        return some.size() > MOST_LISTED ? first + " and " + (some.size() - MOST_LISTED) + " more" : first;
    }
}
