package wattframe.asset.source;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.LongConsumer;
import org.joml.Vector3d;
import wattframe.asset.Warning;

/** Checks that a PLY file holds all that its header promises: Assimp makes up whatever is missing. */
public final class PlySource {
    private PlySource() {}

    /** Tells {@code workload} of the bytes that it adds. */
    public static ModelSource of(Path file, LongConsumer workload, Set<Warning> warnings) throws IOException {
        Utf16.refuse(file);
        try (PlyReader ply = new PlyReader(file)) {
            ply.readHeader();
            if (PlyCorners.isNeededFor(ply)) {
                return PlyCorners.restate(ply, workload, warnings);
            }
            for (PlyReader.Element element : ply.elements()) {
                ply.skip(element);
            }
            return ModelSource.of(file, ply.isText() ? text(file, ply) : Blob.of(file), new Vector3d());
        } catch (EOFException e) {
            throw new IOException("it is cut short", e);
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new IOException("it is damaged: its header is malformed, or does not describe its data", e);
        }
    }

    // Rewriting drops a byte order mark, which Assimp would refuse.
    private static Blob text(Path file, PlyReader ply) throws IOException {
        return ply.hasByteOrderMark() ? TextLines.rewritten(file, WindowsNans::respelled) : WindowsNans.respelled(file);
    }
}
