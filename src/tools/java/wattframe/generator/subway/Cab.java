package wattframe.generator.subway;

import static wattframe.generator.kit.Painter.rgb;
import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.block;
import static wattframe.generator.kit.Solids.tube;
import static wattframe.scene.Noise.smoothstep;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Lettering;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Shapes;

/** The rounded nose that closes a {@link Carriage}, starting at z = 0 and facing +Z. */
final class Cab {
    private static final double HEADLAMP_X = 0.85;
    private static final double HEADLAMP_Y = 0.42;

    private static final double BULGE = 0.55;
    private static final double HEIGHT = Carriage.ROOF - Carriage.SKIRT;

    private Cab() {}

    static Assembly build() {
        Mesh nose = Surfaces.grid(24, 28, (u, v) -> {
            double y = Carriage.SKIRT + HEIGHT * v;
            return onNose((2 * u - 1) * Carriage.halfWidthAt(y), y);
        });
        Assembly cab = new Assembly()
                .add(nose, Palette.CAB)
                .add(Lettering.of("NORTH", 0.15), Palette.AMBER_LETTERS, at(0, 2.08, BULGE))
                .add(tube(0.06, 16, t -> onNose(Carriage.HALF_WIDTH * (2 * t - 1), -0.1)), Palette.STEEL)
                .add(block(-0.2, -0.65, 0, 0.2, -0.35, BULGE + 0.25), Palette.SOOT);
        for (double x : new double[] {-HEADLAMP_X, HEADLAMP_X}) {
            Matrix4f socket = new Matrix4f().translation(onNose(x, HEADLAMP_Y)).rotateX(degrees(90));
            cab.add(Shapes.torus(0.16f, 0.04f, 20), Palette.STEEL, socket)
                    .add(Shapes.sphere(0.14f, 16), Palette.WHITE_LIGHT, new Matrix4f(socket).scale(1, 0.5f, 1));
        }
        return cab.merged();
    }

    /** Red, with a dark windscreen in a steel surround, and a cream chevron under it. */
    static Vector4f livery(double u, double v) {
        double out = Math.abs(u - 0.5);
        double screen = Math.hypot(Math.max(0, out - 0.33), Math.max(0, Math.abs(v - 0.34) - 0.14));
        if (screen < 0.07) {
            boolean frame = screen > 0.058 || (out < 0.005 && v > 0.27) || Math.abs(v - 0.27) < 0.004;
            return frame ? rgb(0xB9BDC0) : rgb(0x090D10).lerp(rgb(0x2F5560), (float) smoothstep(0.27, 0.7, v));
        }
        double chevron = v - 0.6 - 0.14 * Math.exp(-11 * out);
        return rgb(Math.abs(chevron) < 0.016 ? 0xF2E6C8 : v > 0.87 ? 0x222426 : 0xBC261C);
    }

    private static Vector3f onNose(double x, double y) {
        double across = x / Carriage.halfWidthAt(y);
        double up = 2 * (y - Carriage.SKIRT) / HEIGHT - 1;
        double fullness = 1 - 0.25 * Math.pow(across, 2) - 0.75 * Math.pow(across, 10);
        return point(x, y, BULGE * fullness * (1 - Math.pow(up, 8)));
    }
}
