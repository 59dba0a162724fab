package wattframe.asset.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wattframe.asset.zip.ZipContents;

/**
 * Looks through a whole zip for a file that is not where its model says. Sites move the textures into a folder of their
 * own, and on the way they turn "old oak.jpg" into "old_oak.jpeg" and "bark.tga" into "bark.tga.png".
 */
final class ZipSearch {
    private static final Pattern PICTURE_EXTENSIONS =
            Pattern.compile("(\\.(png|jpe?g|webp|tga|bmp|gif|dds|ktx2|tiff?|psd)){1,2}$");
    // A zip that was made on Windows does not say which code page its names are in, so these letters may be lost.
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}+");

    private final Path model;
    private final Map<String, List<Path>> byLooseName;

    ZipSearch(Path root, Path model) throws IOException {
        this.model = model;
        byLooseName = new ZipContents(root).files().stream().collect(Collectors.groupingBy(file -> loose(name(file))));
    }

    /** Of several files, one with the very name wins, and then the one nearest to the model. */
    Optional<Path> find(String name) {
        String wanted = FileFinder.folded(name);
        List<Path> alike = byLooseName.getOrDefault(loose(wanted), List.of());
        return nearest(alike, file -> name(file).equals(wanted))
                .or(() -> nearest(alike, file -> renamed(name(file)).equals(renamed(wanted))))
                .or(() -> alike.stream()
                        .filter(file -> alike.size() == 1 && name(file).contains("\uFFFD"))
                        .findFirst());
    }

    private Optional<Path> nearest(List<Path> files, Predicate<Path> matches) {
        return files.stream()
                .filter(matches)
                .min(Comparator.comparingInt(file -> model.relativize(file).getNameCount()));
    }

    private static String name(Path file) {
        return FileFinder.folded(String.valueOf(file.getFileName()));
    }

    private static String renamed(String name) {
        return PICTURE_EXTENSIONS.matcher(name).replaceFirst(".png").replace(' ', '_');
    }

    private static String loose(String name) {
        return NOT_ASCII.matcher(renamed(name)).replaceAll("?");
    }
}
