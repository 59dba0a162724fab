package wattframe.generator.subway;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.block;
import static wattframe.generator.kit.Solids.rod;

import org.joml.Matrix4f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Lettering;
import wattframe.scene.Material;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;

/** Signs, each centred on the origin and facing +Z. */
final class Signs {
    private static final double FACE = 0.06;
    private static final double FRAME = 0.04;
    /** How far print stands off its board, so that the two do not fight for depth. */
    private static final double PROUD = 0.006;

    private Signs() {}

    static Assembly stationName() {
        return board(2.1, 0.6, Palette.BLUE)
                .add(Lettering.of("LUMEN", 0.28), Palette.WHITE_LETTERS, at(0, 0, FACE + PROUD));
    }

    static Assembly exit() {
        return board(1.7, 0.56, Palette.SOOT)
                .add(Lettering.of("EXIT", 0.28), Palette.GREEN_LETTERS, at(0, 0, FACE + PROUD));
    }

    /** At danger. */
    static Assembly signal() {
        Mesh lens = Shapes.sphere(0.1f, 12);
        return board(0.36, 0.72, Palette.SOOT)
                .add(lens, Palette.RED_LIGHT, at(0, 0.16, FACE))
                .add(lens, Palette.IRON, at(0, -0.16, FACE));
    }

    static Assembly poster(Material picture) {
        return board(2.1, 1.35, picture);
    }

    /** Two faces back to back, hung from {@code drop} above. */
    static Assembly clock(double drop) {
        float radius = 0.42f;
        Assembly face = new Assembly()
                .add(
                        Shapes.cylinder(radius, (float) FACE, 28),
                        Palette.WHITE_LETTERS,
                        at(0, 0, FACE / 2).rotateX(degrees(90)))
                .add(
                        Shapes.torus(radius, 0.05f, 28),
                        Palette.BRASS,
                        at(0, 0, FACE / 2).rotateX(degrees(90)))
                .add(mark(-0.05, 0.22, 0.04), Palette.SOOT, dial(305))
                .add(mark(-0.05, 0.32, 0.028), Palette.SOOT, dial(60));
        for (int hour = 0; hour < 12; hour++) {
            face.add(mark(0.28, 0.35, 0.025), Palette.SOOT, dial(30 * hour));
        }
        return new Assembly()
                .add(face)
                .add(face, new Matrix4f().rotationY(degrees(180)))
                .add(rod(point(0, radius, 0), point(0, drop, 0), 0.025), Palette.BRASS)
                .merged();
    }

    private static Assembly board(double width, double height, Material face) {
        double x = width / 2 + FRAME;
        double y = height / 2 + FRAME;
        return new Assembly()
                .add(block(-x, -y, 0, x, y, FACE - PROUD), Palette.BRASS)
                .add(Shapes.quad((float) width, (float) height), face, at(0, 0, FACE));
    }

    private static Mesh mark(double from, double to, double width) {
        return block(-width / 2, from, 0, width / 2, to, PROUD);
    }

    private static Matrix4f dial(int clockwiseDegrees) {
        return at(0, 0, FACE).rotateZ(-degrees(clockwiseDegrees));
    }
}
