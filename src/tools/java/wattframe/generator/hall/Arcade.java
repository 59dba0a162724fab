package wattframe.generator.hall;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;

import org.joml.Matrix4f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** One bay of the wall that the columns carry, centred on x = 0 and z = 0, with the nave toward +Z. */
final class Arcade {
    private static final Opening ARCH = new Opening(1.54f, Plan.COLUMN_HEIGHT, Plan.COLUMN_HEIGHT);
    private static final int DENTILS = 14;

    private Arcade() {}

    static Assembly arch() {
        Mesh face = ARCH.wall(Plan.BAY / 2, Plan.COLUMN_HEIGHT, Plan.VAULT_SPRING);
        return new Assembly()
                .add(face, Palette.ASHLAR, at(0, 0, Plan.HALF_WALL))
                .add(face, Palette.ASHLAR, at(0, 0, -Plan.HALF_WALL).rotateY(degrees(180)))
                .add(ARCH.surround(Plan.HALF_WALL, 0.32f), Palette.TRIM)
                .merged();
    }

    /** What the nave side adds: a blue frieze, a toothed cornice, a keystone, and a roundel over the column. */
    static Assembly entablature() {
        Matrix4f face = at(0, 0, Plan.HALF_WALL);
        Matrix4f alongWall = new Matrix4f(face).rotateY(degrees(-90));
        Assembly bay = new Assembly()
                .add(Sweep.straight(architrave(), Plan.BAY, 2), Palette.GILDING, alongWall)
                .add(Sweep.straight(frieze(), Plan.BAY, 2), Palette.BLUE, alongWall)
                .add(Sweep.straight(cornice(), Plan.BAY, 2), Palette.TRIM, alongWall);
        for (int i = 0; i < DENTILS; i++) {
            bay.add(
                    Shapes.box(0.15f, 0.14f, 0.1f),
                    Palette.TRIM,
                    at(Plan.BAY * ((i + 0.5) / DENTILS - 0.5), 7.25, Plan.HALF_WALL + 0.14));
        }
        Profile keystone = Profile.from(0, 6.08).to(0.11, 6.08).to(0.19, 6.7).to(0, 6.7);
        Matrix4f roundel = at(Plan.BAY / 2, 6.1, Plan.HALF_WALL).rotateX(degrees(90));
        Profile rim = Profile.from(0.38, 0).curve(0.34, 0.12, 0.29, 0.02, 3);
        return bay.add(Surfaces.prism(keystone, 4), Palette.TRIM, face)
                .add(Sweep.lathe(rim, 16), Palette.GILDING, roundel)
                .add(Sweep.lathe(Profile.from(0.3, 0.03).to(0, 0.05), 16), Palette.GREEN_MARBLE, roundel)
                .merged();
    }

    static Profile architrave() {
        return Profile.from(0, 6.7).to(0.08, 6.7).to(0.08, 6.78).to(0, 6.78);
    }

    static Profile frieze() {
        return Profile.from(0.03, 6.78).to(0.03, 7.12);
    }

    static Profile cornice() {
        return Profile.from(0, 7.12)
                .to(0.1, 7.12)
                .to(0.1, 7.32)
                .to(0.3, 7.32)
                .to(0.3, 7.42)
                .curve(0.32, 7.53, 0.42, 7.55, 2)
                .to(0.42, Plan.VAULT_SPRING)
                .to(-0.3, Plan.VAULT_SPRING);
    }
}
