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

/** The smaller metalwork. */
final class Ornaments {
    static final float URN_HEIGHT = 0.9f;
    private static final int RAYS = 32;

    private Ornaments() {}

    /** Centred on the origin, facing +Z. */
    static Assembly sunburst() {
        Mesh ray = Surfaces.prism(Profile.from(0, 0.5).to(0.06, 0.75).to(0, 1.9), 4);
        Matrix4f facing = new Matrix4f().rotationX(degrees(90));
        Assembly sun = new Assembly()
                .add(Sweep.lathe(Profile.from(0.55, 0).curve(0.4, 0.25, 0, 0.25, 5), 24), Palette.GILDING, facing)
                .add(Shapes.torus(0.6f, 0.06f, 24), Palette.GILDING, facing);
        for (int i = 0; i < RAYS; i++) {
            sun.add(
                    ray,
                    Palette.GILDING,
                    new Matrix4f()
                            .rotationZ(degrees(360.0 * i / RAYS))
                            .scale(i % 2 == 0 ? 1 : 0.75f)
                            .rotateY(degrees(45)));
        }
        return sun;
    }

    static Assembly urn() {
        Profile body = Profile.from(0.27, 0)
                .to(0.27, 0.05)
                .curve(0.06, 0.1, 0.13, 0.22, 3)
                .curve(0.52, 0.36, 0.36, 0.62, 5)
                .curve(0.3, 0.78, 0.45, URN_HEIGHT - 0.03, 3)
                .to(0.44, URN_HEIGHT)
                .to(0.33, URN_HEIGHT - 0.06);
        return new Assembly()
                .add(Sweep.lathe(body, 24), Palette.BRONZE)
                .add(Sweep.lathe(Profile.from(0.37, URN_HEIGHT - 0.05).to(0, URN_HEIGHT - 0.03), 12), Palette.SOIL);
    }

    /** A glass globe around its lamp at the origin, hung from a rod of the given length. */
    static Assembly lantern(float drop) {
        Profile cap = Profile.from(0.2, 0.2)
                .to(0.21, 0.25)
                .curve(0.05, 0.3, 0.015, 0.5, 3)
                .to(0.015, drop);
        Profile finial =
                Profile.from(0, -0.45).curve(0.02, -0.32, 0.12, -0.27, 3).to(0, -0.25);
        return new Assembly()
                .add(Shapes.sphere(0.3f, 20), Palette.GLASS)
                .add(Shapes.sphere(0.1f, 10), Palette.FLAME, new Matrix4f().scaling(1, 1.4f, 1))
                .add(Shapes.cylinder(0.02f, 0.2f, 8), Palette.GILDING, at(0, 0.22, 0))
                .add(Sweep.lathe(cap, 12), Palette.GILDING)
                .add(Sweep.lathe(finial, 12), Palette.GILDING)
                .merged();
    }

    /** A steel ball on a gold stand under a glass dome, on a pedestal. */
    static Assembly showcase() {
        Profile pedestal = Profile.from(0.36, 0)
                .to(0.36, 0.14)
                .to(0.28, 0.16)
                .to(0.28, 0.95)
                .to(0.36, 0.97)
                .to(0.36, 1.05)
                .to(0, 1.05);
        Profile stand = Profile.from(0.33, 1.05).to(0.33, 1.09).curve(0.02, 1.1, 0.04, 1.32, 4);
        Profile dome = Profile.from(0.31, 1.09).to(0.31, 1.3).to(0.31, 1.55).around(0, 1.55, 90, 6);
        return new Assembly()
                .add(Surfaces.prism(pedestal, 8), Palette.TRIM)
                .add(Sweep.lathe(stand, 20), Palette.GOLD)
                .add(Shapes.sphere(0.19f, 24), Palette.STEEL, at(0, 1.48, 0))
                .add(Sweep.lathe(dome, 24), Palette.GLASS);
    }
}
