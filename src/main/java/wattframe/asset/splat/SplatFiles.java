package wattframe.asset.splat;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import wattframe.asset.JsonReader;
import wattframe.asset.JsonValue;
import wattframe.asset.gltf.GltfSource;
import wattframe.io.ControlCharacters;
import wattframe.io.FileNames;
import wattframe.task.BadInputException;
import wattframe.task.Progress;

/** Tells files of splats and points from those of meshes, and chooses their reader. */
public final class SplatFiles {
    /** The file that describes a folder of SOG images. */
    public static final String SOG_INDEX = "meta.json";

    static final String CONVERT = "convert it to .ply with PlayCanvas's splat-transform";

    private static final String POINTS = "convert it to .ply with CloudCompare or PDAL";
    private static final Map<String, String> REFUSED = Map.of(
            "ksplat", "GaussianSplats3D's .ksplat is not supported; " + CONVERT,
            "lcc", "XGRIDS's .lcc is not supported; " + CONVERT,
            "lcc2", "XGRIDS's .lcc2 is not supported; " + CONVERT,
            "rad", "Spark's .rad is not supported; open the file that it was built from",
            "splatv", "the animated .splatv is not supported; export one frame as .ply from its trainer",
            "las", "the point cloud format LAS is not supported; " + POINTS,
            "laz", "the point cloud format LAZ is not supported; " + POINTS,
            "e57", "the point cloud format E57 is not supported; " + POINTS,
            "pcd", "the point cloud format PCD is not supported; " + POINTS);

    private SplatFiles() {}

    /** Tells whether a JSON file describes splats, and so is no scene file. */
    public static boolean isIndex(Path json) {
        JsonValue root = JsonReader.read(json);
        return root.isObject()
                && root.find("model").isEmpty()
                && (root.find("means").isPresent() || root.find("lodLevels").isPresent());
    }

    /** Returns empty for any other kind of file, which may be one of meshes. */
    public static Optional<SplatModel> read(Path file, Progress progress) {
        try {
            return byFormat(file, progress);
        } catch (EOFException e) {
            throw refusal(file, "it is cut short", e);
        } catch (IOException e) {
            throw new BadInputException(
                    ControlCharacters.escape(String.valueOf(
                            BadInputException.cannot("load", file, e).getMessage())),
                    e);
        } catch (ArithmeticException e) {
            throw refusal(file, "it is damaged: a count or a size is too large", e);
        } catch (OutOfMemoryError e) {
            throw refusal(file, "it needs more memory than there is", e);
        }
    }

    private static Optional<SplatModel> byFormat(Path file, Progress progress) throws IOException {
        String extension = FileNames.extension(String.valueOf(file.getFileName()));
        if (REFUSED.containsKey(extension)) {
            throw new IOException(REFUSED.get(extension));
        }
        return switch (extension) {
            case "ply" -> PlyFile.read(file, progress);
            case "splat" -> Optional.of(DotSplatFile.read(file));
            case "spz" -> Optional.of(SpzFile.read(file));
            case "sog" -> Optional.of(SogFile.readZip(file, progress));
            case "json" -> isIndex(file) ? Optional.of(SogFile.read(file, progress)) : Optional.empty();
            default -> GltfSource.reads(file) ? GltfSplats.read(file) : Optional.empty();
        };
    }

    private static BadInputException refusal(Path file, String reason, Throwable cause) {
        return new BadInputException("cannot load " + file + ": " + reason, cause);
    }
}
