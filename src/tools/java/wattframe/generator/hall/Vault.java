package wattframe.generator.hall;

import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;

import org.joml.Matrix4f;
import org.joml.Vector2f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;

/** The nave's barrel vault, centred on the Z axis: coffered flanks and an open, latticed crown. */
final class Vault {
    private static final int COFFER_ROWS = 3;
    private static final int COFFERS_PER_BAY = 4;
    private static final double ROW_DEGREES = 15;
    private static final double FLANK_DEGREES = COFFER_ROWS * ROW_DEGREES;
    private static final int LATTICE_CELLS_ACROSS = 6;

    private Vault() {}

    /** One bay of the +X side. */
    static Assembly flank() {
        Assembly flank = new Assembly();
        float rowWidth = 2 * Plan.VAULT_RADIUS * (float) Math.tan(degrees(ROW_DEGREES / 2));
        float length = Plan.BAY / COFFERS_PER_BAY;
        for (int row = 0; row < COFFER_ROWS; row++) {
            Matrix4f tangent = onVault((row + 0.5) * ROW_DEGREES);
            for (int i = 0; i < COFFERS_PER_BAY; i++) {
                flank.add(
                        Coffer.build(),
                        new Matrix4f(tangent)
                                .translate(0, 0, (i + 0.5f) * length - Plan.BAY / 2)
                                .scale(rowWidth, 1, length));
            }
            flank.add(
                    Shapes.box(1.15f * rowWidth, 0.2f, Plan.BAY),
                    Palette.TRIM,
                    new Matrix4f(tangent).translate(0, 0.32f, 0));
        }
        return flank.add(
                        Shapes.box(0.2f, 0.56f, Plan.BAY),
                        Palette.TRIM,
                        onVault(FLANK_DEGREES).translate(0, 0.2f, 0))
                .merged();
    }

    static Assembly crown() {
        double radius = Plan.VAULT_RADIUS + 0.1;
        Mesh screen = Surfaces.grid(12, 1, (u, v) -> {
            double angle = degrees(FLANK_DEGREES + (1 - u) * (180 - 2 * FLANK_DEGREES));
            return point(radius * Math.cos(angle), radius * Math.sin(angle), Plan.BAY * (v - 0.5));
        });
        float cellAngle = degrees(180 - 2 * FLANK_DEGREES) / LATTICE_CELLS_ACROSS;
        return new Assembly()
                .add(
                        Surfaces.mapped(screen, p -> new Vector2f((float) Math.atan2(p.x, p.y) / cellAngle, p.z)),
                        Palette.LATTICE);
    }

    static Mesh rib() {
        return new Opening(Plan.VAULT_RADIUS - 0.2f, 0, 0)
                .moulding(Profile.from(0.5, 0.24)
                        .to(0.1, 0.24)
                        .to(0.1, 0.15)
                        .to(0, 0.15)
                        .to(0, -0.15)
                        .to(0.1, -0.15)
                        .to(0.1, -0.24)
                        .to(0.5, -0.24)
                        .to(0.5, 0.24));
    }

    /** On the vault's surface, with +Y pointing out through it. */
    private static Matrix4f onVault(double degreesAboveSpring) {
        return new Matrix4f().rotationZ(degrees(degreesAboveSpring - 90)).translate(0, Plan.VAULT_RADIUS, 0);
    }
}
