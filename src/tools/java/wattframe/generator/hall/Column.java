package wattframe.generator.hall;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;

import org.joml.Vector2f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Sweep;

/** A red marble shaft on an Attic base, under a gilded capital of curling leaves. */
final class Column {
    private static final int SEGMENTS = 20;
    private static final float PLINTH_TOP = 0.45f;
    private static final float SHAFT_FOOT = 0.74f;
    private static final float NECK = 3.75f;
    private static final float ABACUS_FOOT = 4.38f;

    private Column() {}

    static Assembly build() {
        Profile plinth = Profile.from(0.54, 0)
                .to(0.54, 0.1)
                .to(0.5, 0.1)
                .to(0.5, PLINTH_TOP)
                .to(0, PLINTH_TOP);
        Profile base = Profile.from(0.42, PLINTH_TOP)
                .around(0.42, PLINTH_TOP + 0.06, 180, 4)
                .curve(0.35, 0.6, 0.38, 0.65, 2)
                .around(0.38, 0.69, 180, 4)
                .to(0.33, SHAFT_FOOT);
        Profile shaft = Profile.from(0.34, SHAFT_FOOT).curve(0.35, 2.2, 0.28, NECK, 5);
        Profile bell =
                Profile.from(0.28, NECK - 0.04).around(0.29, NECK, 180, 3).curve(0.27, 4.25, 0.44, ABACUS_FOOT, 3);
        Profile abacus = Profile.from(0, ABACUS_FOOT)
                .to(0.46, ABACUS_FOOT)
                .curve(0.47, 4.48, 0.54, 4.5, 2)
                .to(0.54, Plan.COLUMN_HEIGHT)
                .to(0, Plan.COLUMN_HEIGHT);
        return new Assembly()
                .add(
                        Surfaces.mapped(Surfaces.prism(plinth, 4), p -> new Vector2f(p.x + p.y, p.z + p.y).mul(0.5f)),
                        Palette.GREEN_MARBLE)
                .add(Sweep.lathe(base, SEGMENTS), Palette.TRIM)
                .add(Sweep.lathe(shaft, SEGMENTS), Palette.RED_MARBLE)
                .add(Sweep.lathe(bell, 12), Palette.GILDING)
                .ring(8, leaf(0.3, 0.11), Palette.GILDING, at(0, NECK, 0.31))
                .ring(
                        8,
                        leaf(0.48, 0.15),
                        Palette.GILDING,
                        at(0, NECK, 0).rotateY(degrees(22.5)).translate(0, 0, 0.29f))
                .ring(
                        4,
                        leaf(0.62, 0.3),
                        Palette.GILDING,
                        at(0, NECK, 0).rotateY(degrees(45)).translate(0, 0, 0.28f))
                .add(Surfaces.prism(abacus, 4), Palette.TRIM)
                .merged();
    }

    /** Rises from the origin and curls over toward +Z. Its section is a closed triangle, so it has a back. */
    private static Mesh leaf(double height, double curl) {
        Profile section = Profile.from(-0.11, 0).to(0.11, 0).to(0, 0.04).to(-0.11, 0);
        int steps = 4;
        return Sweep.along(section, steps, ring -> {
            double t = (double) ring / steps;
            return at(0, height * Math.sin(1.9 * t), curl * t * t)
                    .rotateX(degrees(90 + 140 * t * t))
                    .scale((float) (1 - 0.8 * t * t * t));
        });
    }
}
