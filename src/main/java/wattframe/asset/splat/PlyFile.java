package wattframe.asset.splat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import wattframe.asset.source.PlyReader;
import wattframe.asset.source.PlyReader.Element;
import wattframe.io.Decimal;
import wattframe.task.Progress;

/** A PLY file with no faces, whose elements are read in the file's order. */
final class PlyFile {
    private static final Set<String> SURFACES = Set.of("face", "tristrips");
    private static final int ROWS_PER_STEP = 1 << 16;

    private final PlyReader ply;
    private final String title;
    private final Progress progress;
    private int nextElement;

    /** Takes the values of one row, which it must not keep. */
    interface RowReader {
        void read(int index, double[] row);
    }

    private PlyFile(PlyReader ply, String title, Progress progress) {
        this.ply = ply;
        this.title = title;
        this.progress = progress;
    }

    /** Returns empty for a file that has faces. */
    static Optional<SplatModel> read(Path file, Progress progress) throws IOException {
        try (PlyReader ply = new PlyReader(file)) {
            if (!hasOnlyVertices(ply)) {
                return Optional.empty();
            }
            PlyFile opened = new PlyFile(ply, "Reading " + file.getFileName(), progress);
            Element vertices = opened.find("vertex").orElseThrow();
            long bytes = Files.size(file);
            if (ply.leastDataBytes() > bytes) {
                throw new IOException(Decimal.format(
                        "it is cut short: its header promises %,d vertices, and it has %,d bytes",
                        vertices.count(), bytes));
            }
            int count = SplatBuilder.checkCount(vertices.count(), bytes);
            if (vertices.has("packed_position")) {
                return Optional.of(CompressedPly.read(opened, vertices, count));
            }
            boolean splats = vertices.has("f_dc_0") || (vertices.has("scale_0") && vertices.has("rot_0"));
            return Optional.of(
                    splats ? InriaPly.read(opened, vertices, count) : PointPly.read(opened, vertices, count));
        } catch (NumberFormatException e) {
            throw new IOException("it is damaged: a value is not a number", e);
        }
    }

    private static boolean hasOnlyVertices(PlyReader ply) {
        try {
            ply.readHeader();
        } catch (IOException | NumberFormatException | IndexOutOfBoundsException leftForTheImporterToDescribe) {
            return false;
        }
        return ply.elements().stream().anyMatch(element -> element.name().equals("vertex"))
                && ply.elements().stream()
                        .noneMatch(element -> SURFACES.contains(element.name()) && element.count() != 0);
    }

    Optional<Element> find(String name) {
        return ply.elements().stream()
                .filter(element -> element.name().equals(name))
                .findFirst();
    }

    static int[] columns(Element element, String... names) throws IOException {
        int[] columns = new int[names.length];
        for (int i = 0; i < names.length; i++) {
            columns[i] = element.column(names[i]);
            if (columns[i] < 0) {
                throw new IOException("its element " + element.name() + " lacks the property " + names[i]);
            }
        }
        return columns;
    }

    /** Returns the columns of the higher harmonics: all of red's, then green's, then blue's. */
    static int[] harmonicColumns(Element element) throws IOException {
        int count = (int) element.properties().stream()
                .filter(property -> property.name().startsWith("f_rest_"))
                .count();
        SplatBuilder.bandsOf(count);
        return columns(
                element, IntStream.range(0, count).mapToObj(i -> "f_rest_" + i).toArray(String[]::new));
    }

    /** Skips the elements before this one. */
    void forEachRow(Element element, RowReader reader) throws IOException {
        int place = ply.elements().indexOf(element);
        if (place < nextElement) {
            throw new IOException("its element " + element.name() + " is out of order");
        }
        while (nextElement < place) {
            ply.skip(ply.elements().get(nextElement++));
        }
        nextElement++;
        PlyReader.Rows rows = ply.rows(element);
        long steps = element.count() / ROWS_PER_STEP;
        try (Progress.Bar bar = (steps > 0 ? progress : Progress.SILENT).start(title, steps)) {
            for (int i = 0; i < element.count(); i++) {
                reader.read(i, rows.next());
                if ((i + 1) % ROWS_PER_STEP == 0) {
                    bar.step();
                }
            }
        }
    }
}
