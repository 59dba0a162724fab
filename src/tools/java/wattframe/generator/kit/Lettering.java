package wattframe.generator.kit;

import static wattframe.generator.kit.Place.point;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import wattframe.scene.Mesh;
import wattframe.scene.shape.MeshBuilder;
import wattframe.scene.shape.Shapes;

/** Capitals made of flat strokes. They stay sharp at any distance, and need no font on the machine. */
public final class Lettering {
    private static final int CAP_HEIGHT = 6;
    private static final int WIDTH = 4;
    private static final float ADVANCE = 6.4f;
    private static final float STROKE = 1;

    private Lettering() {}

    /** Centred on the origin in the XY plane, facing +Z. */
    public static Mesh of(String text, double height) {
        MeshBuilder mesh = new MeshBuilder();
        for (int i = 0; i < text.length(); i++) {
            Matrix4f place = new Matrix4f()
                    .scaling((float) height / CAP_HEIGHT)
                    .translate(ADVANCE * (i - (text.length() - 1) / 2f) - WIDTH / 2f, -CAP_HEIGHT / 2f, 0);
            for (String line : glyph(text.charAt(i))) {
                for (int digit = 0; digit + 2 < line.length(); digit += 2) {
                    addStroke(mesh, place, corner(line, digit), corner(line, digit + 2));
                }
            }
        }
        return mesh.build();
    }

    /** Each line is a run of corners, and each corner an x digit and a y digit. Only the letters in use are here. */
    private static List<String> glyph(char letter) {
        return switch (letter) {
            case 'E' -> List.of("46060040", "0333");
            case 'H' -> List.of("0006", "4046", "0343");
            case 'I' -> List.of("2026", "1030", "1636");
            case 'L' -> List.of("060040");
            case 'M' -> List.of("0006234640");
            case 'N' -> List.of("00064046");
            case 'O' -> List.of("100105163645413010");
            case 'R' -> List.of("00063645443303", "2340");
            case 'T' -> List.of("2026", "0646");
            case 'U' -> List.of("060110304146");
            case 'X' -> List.of("0046", "0640");
            default -> throw new IllegalArgumentException("there is no glyph for " + letter);
        };
    }

    private static Vector3f corner(String line, int digit) {
        return point(line.charAt(digit) - '0', line.charAt(digit + 1) - '0', 0);
    }

    private static void addStroke(MeshBuilder mesh, Matrix4fc place, Vector3f from, Vector3f to) {
        // Square strokes overshoot to close their corners; slanted ones would leave spurs.
        float overshoot = from.x == to.x || from.y == to.y ? STROKE : STROKE / 2;
        mesh.add(
                Shapes.quad(from.distance(to) + overshoot, STROKE),
                new Matrix4f(place)
                        .translate(from.lerp(to, 0.5f, new Vector3f()))
                        .rotateZ((float) Math.atan2(to.y - from.y, to.x - from.x)));
    }
}
