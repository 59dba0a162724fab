package wattframe.asset.splat;

import java.io.IOException;
import wattframe.asset.UpAxis;
import wattframe.asset.source.PlyReader.Element;

/** Reads the PLY that INRIA's trainer writes, which holds each value as it was optimised. */
final class InriaPly {
    private InriaPly() {}

    static SplatModel read(PlyFile ply, Element vertices, int count) throws IOException {
        int[] position = PlyFile.columns(vertices, "x", "y", "z");
        int[] colour = PlyFile.columns(vertices, "f_dc_0", "f_dc_1", "f_dc_2", "opacity");
        // Two-dimensional Gaussians have no thickness.
        int[] scale = vertices.has("scale_2")
                ? PlyFile.columns(vertices, "scale_0", "scale_1", "scale_2")
                : PlyFile.columns(vertices, "scale_0", "scale_1");
        int[] rotation = PlyFile.columns(vertices, "rot_1", "rot_2", "rot_3", "rot_0");
        int[] harmonics = PlyFile.harmonicColumns(vertices);
        int stored = harmonics.length / 3;
        SplatBuilder out = new SplatBuilder(count, SplatBuilder.bandsOf(harmonics.length), false);
        double[] positions = new double[3 * count];
        ply.forEachRow(vertices, (i, row) -> {
            for (int axis = 0; axis < scale.length; axis++) {
                out.scales[3 * i + axis] = (float) Math.exp(row[scale[axis]]);
            }
            for (int part = 0; part < 4; part++) {
                out.rotations[4 * i + part] = (float) row[rotation[part]];
            }
            out.colours[4 * i + 3] = SplatBuilder.sigmoid(row[colour[3]]);
            for (int part = 0; part < 3; part++) {
                positions[3 * i + part] = row[position[part]];
                out.colours[4 * i + part] = SplatBuilder.baseColour(row[colour[part]]);
                for (int k = 0; k < out.coefficients; k++) {
                    out.harmonic(i, k, part, (float) row[harmonics[part * stored + k]]);
                }
            }
        });
        out.place(positions);
        return out.finish(UpAxis.NEGATIVE_Y);
    }
}
