package wattframe.generator.hall;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;

import org.joml.Matrix4f;
import org.joml.Vector2f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** One bay of an aisle, with the arcade at z = 0 and the window wall toward -Z. */
final class Aisle {
    private static final Opening WINDOW = new Opening(1.125f, 1.35f, 5.1f);
    private static final float HALF_DEPTH = 0.15f;

    private Aisle() {}

    static Assembly windowWall() {
        Matrix4f inside = at(0, 0, -Plan.BAY);
        Matrix4f middle = at(0, 0, -Plan.BAY - HALF_DEPTH);
        Matrix4f alongWall = new Matrix4f(inside).rotateY(degrees(-90));
        Profile sill = Profile.from(0, 1.2)
                .curve(0.1, 1.22, 0.13, 1.29, 2)
                .to(0.13, 1.36)
                .to(-2 * HALF_DEPTH, 1.36);
        Profile dado = Profile.from(0.08, -0.1).to(0.08, 0.25).to(0.03, 0.25).to(0.03, 1.25);
        return new Assembly()
                .add(WINDOW.wall(Plan.BAY / 2, WINDOW.sill(), Plan.VAULT_SPRING), Palette.ASHLAR, inside)
                .add(WINDOW.surround(HALF_DEPTH, 0.24f), Palette.TRIM, middle)
                .add(WINDOW.screen(), Palette.LATTICE, middle)
                .add(Sweep.straight(sill, Plan.BAY, 4), Palette.TRIM, alongWall)
                .add(
                        Surfaces.mapped(Sweep.straight(dado, Plan.BAY, 4), p -> new Vector2f(p.z, p.y).mul(0.5f)),
                        Palette.GREEN_MARBLE,
                        alongWall)
                .merged();
    }

    static Assembly ceiling() {
        Assembly ceiling = new Assembly();
        float side = (Plan.BAY - 2 * Plan.HALF_WALL) / 2 + 0.18f;
        for (int x = -1; x <= 1; x += 2) {
            for (int z = -1; z <= 1; z += 2) {
                ceiling.add(
                        Coffer.build(),
                        at(x * side / 2, Plan.AISLE_HEIGHT, (z * side - Plan.BAY - Plan.HALF_WALL) / 2)
                                .scale(side, 1, side));
            }
        }
        // A thick roof keeps the shadow map's bias from letting sunlight in along the edges.
        return ceiling.add(
                        Shapes.box(Plan.BAY, 0.4f, Plan.BAY + 0.6f),
                        Palette.TRIM,
                        at(0, Plan.AISLE_HEIGHT + 0.5, -Plan.BAY / 2 - 0.3))
                .merged();
    }

    /** Carries the outer end of an arch across the aisle. */
    static Mesh pilaster() {
        Profile profile = Profile.from(0.5, 0)
                .to(0.5, 0.4)
                .to(0.42, 0.42)
                .to(0.42, 1.5)
                .to(0.42, 3.2)
                .to(0.42, 4.3)
                .to(0.46, 4.3)
                .curve(0.47, 4.48, 0.54, 4.5, 2)
                .to(0.54, Plan.COLUMN_HEIGHT)
                .to(0, Plan.COLUMN_HEIGHT);
        return Surfaces.prism(profile, 4);
    }
}
