package wattframe.asset.source;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import wattframe.asset.Limit;
import wattframe.asset.Warning;
import wattframe.asset.source.PlyReader.Element;
import wattframe.asset.source.PlyReader.Property;

/**
 * Reads a PLY whose faces give each of their corners a UV, as MeshLab and scanning programs write it. Assimp would keep
 * one UV for each vertex, which smears the seams, and only one of the textures.
 */
final class PlyCorners {
    private static final String UVS = "texcoord";
    /** A vertex's values are in the order in which {@link TriangleSoup} takes them. */
    private static final List<String> VERTEX_VALUES = List.of("x", "y", "z", "nx", "ny", "nz", "red", "green", "blue");

    private static final int FIRST_COLOUR = VERTEX_VALUES.indexOf("red");
    private static final int LONGEST_LIST = 1 << 16;

    private final PlyReader ply;
    private final TriangleSoup soup;
    private float[] vertices = {};
    private int vertexCount;
    private long skippedFaces;

    private PlyCorners(PlyReader ply) {
        this.ply = ply;
        soup = new TriangleSoup(has(ply, "vertex", "nx"), has(ply, "vertex", "red"), ply.textures());
    }

    static boolean isNeededFor(PlyReader ply) {
        return has(ply, "face", UVS) && !ply.textures().isEmpty();
    }

    /** Takes a reader that stands after the header. */
    static ModelSource restate(PlyReader ply, LongConsumer workload, Set<Warning> warnings) throws IOException {
        PlyCorners corners = new PlyCorners(ply);
        for (Element element : ply.elements()) {
            switch (element.name()) {
                case "vertex" -> corners.readVertices(element);
                case "face" -> corners.readFaces(element);
                default -> ply.skip(element);
            }
        }
        if (corners.skippedFaces > 0) {
            warnings.add(Warning.skippedPrimitives(corners.skippedFaces));
        }
        ModelSource source = corners.soup.asGltf();
        workload.accept(source.size());
        return source;
    }

    private static boolean has(PlyReader ply, String element, String property) {
        return ply.elements().stream().anyMatch(each -> each.name().equals(element) && each.has(property));
    }

    private void readVertices(Element element) throws IOException {
        Limit.VERTICES.check(element.count());
        int width = VERTEX_VALUES.size();
        List<Property> properties = element.properties();
        int[] slots = properties.stream()
                .mapToInt(property -> property.lengthType() == null ? VERTEX_VALUES.indexOf(property.name()) : -1)
                .toArray();
        for (vertexCount = 0; vertexCount < element.count(); vertexCount++) {
            // The array grows with the data, because the header's count may be false.
            if (width * vertexCount == vertices.length) {
                vertices = Arrays.copyOf(vertices, width * (int) Math.min(2L * vertexCount + 1, element.count()));
            }
            for (int i = 0; i < slots.length; i++) {
                Property property = properties.get(i);
                if (slots[i] < 0) {
                    ply.skip(property);
                } else {
                    double unit = slots[i] < FIRST_COLOUR ? 1 : property.type().white();
                    vertices[width * vertexCount + slots[i]] = (float) (ply.value(property.type()) / unit);
                }
            }
        }
    }

    private void readFaces(Element element) throws IOException {
        for (long face = 0; face < element.count(); face++) {
            double[] indices = {};
            double[] uvs = {};
            int texture = 0;
            for (Property property : element.properties()) {
                switch (property.name()) {
                    case "vertex_indices", "vertex_index" -> indices = values(property);
                    case UVS -> uvs = values(property);
                    case "texnumber" -> texture = (int) values(property)[0];
                    default -> ply.skip(property);
                }
            }
            // Scanning programs give no UVs to a face that no photograph shows.
            addFace(indices, Arrays.copyOf(uvs, 2 * indices.length), uvs.length < 2 * indices.length ? -1 : texture);
        }
    }

    private double[] values(Property property) throws IOException {
        long length = ply.length(property);
        if (length < 0 || length > LONGEST_LIST) {
            throw new IOException("it is damaged: a face has a list of " + length + " values");
        }
        double[] values = new double[(int) length];
        for (int i = 0; i < values.length; i++) {
            values[i] = ply.value(property.type());
        }
        return values;
    }

    private void addFace(double[] indices, double[] uvs, int texture) throws IOException {
        skippedFaces += indices.length < 3 ? 1 : 0;
        for (int last = 2; last < indices.length; last++) {
            for (int corner : new int[] {0, last - 1, last}) {
                if (!(indices[corner] >= 0 && indices[corner] < vertexCount)) {
                    throw new IOException("a mesh refers to a vertex that is missing");
                }
                int start = VERTEX_VALUES.size() * (int) indices[corner];
                soup.addCorner(texture, vertices, start, (float) uvs[2 * corner], (float) uvs[2 * corner + 1]);
            }
        }
    }
}
