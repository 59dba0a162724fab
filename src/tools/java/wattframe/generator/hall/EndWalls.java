package wattframe.generator.hall;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;

import org.joml.Matrix4f;
import wattframe.generator.kit.Assembly;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** The two ends of the hall, each at z = 0 and facing +Z. */
final class EndWalls {
    private static final float APSE_RADIUS = 2.9f;
    private static final float TOP = Plan.VAULT_SPRING + Plan.VAULT_RADIUS + 0.5f;
    private static final float HALF_WIDTH = Plan.HALF_WIDTH + 0.3f;
    private static final int SEGMENTS = 24;
    private static final int DOME_RIBS = 9;

    static final float SUNBURST_HEIGHT = 4.3f;

    private EndWalls() {}

    /** A blue half-round niche under a ribbed half dome. */
    static Assembly apse() {
        Opening mouth = new Opening(APSE_RADIUS, 0, Plan.VAULT_SPRING);
        Profile dome = Profile.from(0, Plan.VAULT_SPRING + APSE_RADIUS).around(0, Plan.VAULT_SPRING, -90, 8);
        Profile drum = Profile.from(APSE_RADIUS, Plan.VAULT_SPRING);
        for (int ring = 7; ring >= 0; ring--) {
            drum.to(APSE_RADIUS, Plan.VAULT_SPRING * ring / 8);
        }
        Assembly apse = new Assembly()
                .add(mouth.wall(HALF_WIDTH, 0, TOP), Palette.ASHLAR)
                .add(mouth.surround(0.1f, 0.45f), Palette.TRIM, at(0, 0, -0.05).scale(0.995f, 1, 1))
                .add(halfTurn(drum), Palette.BLUE)
                .add(halfTurn(dome), Palette.BLUE)
                .add(onDrum(Arcade.architrave()), Palette.GILDING)
                .add(onDrum(Arcade.cornice()), Palette.TRIM)
                .add(
                        onDrum(Profile.from(0.12, 0)
                                .to(0.12, 0.3)
                                .to(0.06, 0.3)
                                .to(0.06, 1.2)
                                .to(0.15, 1.22)
                                .to(0.15, 1.36)
                                .to(0, 1.36)),
                        Palette.TRIM);
        Mesh rib = Sweep.along(
                Profile.from(0, 0.06).to(-0.08, 0).to(0, -0.06),
                8,
                ring -> new Matrix4f()
                        .rotationZ(degrees(90.0 * ring / 8))
                        .translate(APSE_RADIUS - 0.02f, 0, 0)
                        .rotateX(degrees(90)));
        for (int i = 1; i <= DOME_RIBS; i++) {
            apse.add(rib, Palette.GILDING, at(0, Plan.VAULT_SPRING, 0).rotateY(degrees(180.0 * i / (DOME_RIBS + 1))));
        }
        return apse.add(Ornaments.sunburst(), at(0, SUNBURST_HEIGHT, -1.9)).merged();
    }

    /** Plain masonry around one great window. */
    static Assembly window() {
        Opening window = new Opening(2.25f, 1.6f, Plan.VAULT_SPRING);
        return new Assembly()
                .add(window.wall(HALF_WIDTH, 0, TOP), Palette.ASHLAR)
                .add(window.surround(0.2f, 0.45f), Palette.TRIM, at(0, 0, -0.2))
                .add(Shapes.box(5.6f, 0.2f, 0.8f), Palette.TRIM, at(0, window.sill() - 0.08, -0.2))
                .add(window.screen(), Palette.LATTICE, at(0, 0, -0.2))
                .merged();
    }

    private static Mesh halfTurn(Profile profile) {
        return Sweep.along(profile, SEGMENTS, ring -> new Matrix4f().rotationY(degrees(180.0 * ring / SEGMENTS)));
    }

    /** Bends a wall moulding around the inside of the apse. */
    private static Mesh onDrum(Profile profile) {
        return Sweep.along(
                profile,
                SEGMENTS,
                ring -> new Matrix4f()
                        .rotationY(degrees(-180.0 * ring / SEGMENTS))
                        .translate(-APSE_RADIUS, 0, 0));
    }
}
