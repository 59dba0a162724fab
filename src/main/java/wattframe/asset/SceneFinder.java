package wattframe.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wattframe.asset.splat.SplatFiles;
import wattframe.io.FileNames;
import wattframe.task.BadInputException;

/** Turns what the user typed into a file: a path, or the name of a scene kept as {@code NAME/NAME.json}. */
record SceneFinder(Path shippedScenesDir) {
    static Path typed(String path) {
        try {
            return FileNames.typed(path);
        } catch (InvalidPathException e) {
            throw new BadInputException("cannot read '" + path + "': " + FileNames.whyInvalid(e), e);
        }
    }

    Path find(String nameOrPath) {
        Path typed = typed(nameOrPath);
        if (Files.isRegularFile(typed) || ZippedScene.zipOf(typed).isPresent()) {
            return typed;
        }
        List<String> shipped = shippedNames();
        if (shipped.contains(nameOrPath)) {
            return shippedFile(nameOrPath);
        }
        if (Files.isRegularFile(typed.resolve(SplatFiles.SOG_INDEX))) {
            return typed.resolve(SplatFiles.SOG_INDEX);
        }
        // Java finds a relative name by way of the working folder's.
        Optional<String> locale = FileNames.localeProblem(System.getProperty("user.dir"));
        if (!typed.isAbsolute() && locale.isPresent()) {
            throw new BadInputException(
                    "cannot read " + nameOrPath + " in " + System.getProperty("user.dir") + ": " + locale.get());
        }
        String problem = Files.isDirectory(typed) ? "it is a folder, not a model or a scene file" : "no such file";
        String hint = shipped.isEmpty() ? "" : " (the shipped scenes are: " + String.join(", ", shipped) + ")";
        throw new BadInputException("cannot read " + nameOrPath + ": " + problem + hint);
    }

    boolean isShipped(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return shippedNames().stream()
                .anyMatch(name -> shippedFile(name).toAbsolutePath().normalize().equals(whole));
    }

    List<String> shippedNames() {
        if (!Files.isDirectory(shippedScenesDir)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(shippedScenesDir)) {
            return folders.map(folder -> String.valueOf(folder.getFileName()))
                    .filter(name -> Files.isRegularFile(shippedFile(name)))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw BadInputException.cannot("list", shippedScenesDir, e);
        }
    }

    Path shippedFile(String name) {
        return shippedScenesDir.resolve(name).resolve(name + ".json");
    }
}
