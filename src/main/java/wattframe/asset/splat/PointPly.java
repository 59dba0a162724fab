package wattframe.asset.splat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import wattframe.asset.source.PlyReader.Element;

/** Reads a PLY of plain points, with their colours if they have any. */
final class PointPly {
    static final float UNCOLOURED = 0.8f;

    private static final List<String[]> COLOUR_NAMES = List.of(
            new String[] {"red", "green", "blue"},
            new String[] {"diffuse_red", "diffuse_green", "diffuse_blue"},
            new String[] {"r", "g", "b"});

    private PointPly() {}

    static SplatModel read(PlyFile ply, Element vertices, int count) throws IOException {
        int[] position = PlyFile.columns(vertices, "x", "y", "z");
        int[] colour = PlyFile.columns(
                vertices,
                COLOUR_NAMES.stream()
                        .filter(names -> Arrays.stream(names).allMatch(vertices::has))
                        .findFirst()
                        .orElse(new String[0]));
        SplatBuilder out = new SplatBuilder(count, 0, false);
        double[] positions = new double[3 * count];
        ply.forEachRow(vertices, (i, row) -> {
            for (int part = 0; part < 3; part++) {
                positions[3 * i + part] = row[position[part]];
                out.colours[4 * i + part] = colour.length == 0 ? UNCOLOURED : (float) row[colour[part]];
            }
        });
        if (colour.length > 0) {
            scaleToWhite(
                    out.colours, vertices.properties().get(colour[0]).type().white());
        }
        out.place(positions);
        return out.finishAsPoints();
    }

    // Programs put values up to 255 in floats and in 16-bit integers too.
    private static void scaleToWhite(float[] colours, double typesWhite) {
        float brightest = 0;
        for (float value : colours) {
            if (Float.isFinite(value)) {
                brightest = Math.max(brightest, value);
            }
        }
        float white = brightest > 255 ? 0xFFFF : brightest > 2 ? 255 : (float) typesWhite;
        for (int i = 0; i < colours.length; i++) {
            colours[i] /= white;
        }
    }
}
