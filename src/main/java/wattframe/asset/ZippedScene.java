package wattframe.asset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import wattframe.asset.zip.Unzipper;
import wattframe.asset.zip.ZipContents;
import wattframe.asset.zip.ZipFolder;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Opens a scene that is in a zip: {@code pack.zip}, or {@code pack.zip/chair.obj} for one model of several. */
public final class ZippedScene {
    private ZippedScene() {}

    /** Returns the zip that a path names or goes into. */
    static Optional<Path> zipOf(Path path) {
        for (Path part = path; part != null; part = part.getParent()) {
            if (Unzipper.isZip(part) && Files.isRegularFile(part)) {
                return Optional.of(part);
            }
        }
        return Optional.empty();
    }

    /** Gives the reader a plain file as it is, and a zipped one unpacked. That one is gone when this returns. */
    static <T> T read(Path path, Progress progress, Function<Path, T> reader) {
        Path zip = zipOf(path).orElse(null);
        if (zip == null) {
            return reader.apply(path);
        }
        return unpacked(zip, progress, root -> reader.apply(choose(zip, path, root)));
    }

    /** Gives the reader the folder that a zip of any name was unpacked into, which is gone when this returns. */
    public static <T> T unpacked(Path zip, Progress progress, Function<Path, T> reader) {
        try (ZipFolder folder = new ZipFolder()) {
            try {
                unpack(zip, folder, progress);
                return reader.apply(folder.root());
            } catch (BadInputException e) {
                // The temporary folder means nothing to the user.
                throw new BadInputException(
                        String.valueOf(e.getMessage()).replace(folder.root().toString(), zip.toString()), e);
            }
        } catch (IOException e) {
            throw BadInputException.cannot("unpack " + zip + " into", Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    private static void unpack(Path zip, ZipFolder folder, Progress progress) {
        try {
            Unzipper.unpack(zip, folder, progress);
        } catch (IOException e) {
            throw BadInputException.cannot("load", zip, e);
        }
    }

    private static Path choose(Path zip, Path path, Path root) {
        try {
            return new ZipContents(root)
                    .choose(root.resolve(zip.relativize(path)).normalize(), zip);
        } catch (IOException e) {
            throw BadInputException.cannot("load", path, e);
        }
    }
}
