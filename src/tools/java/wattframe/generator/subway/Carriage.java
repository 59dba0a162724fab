package wattframe.generator.subway;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.block;
import static wattframe.generator.kit.Solids.rod;

import org.joml.Matrix4f;
import wattframe.generator.kit.Assembly;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** A stainless steel carriage, centred on the origin with its floor level with the platform. */
final class Carriage {
    static final double LENGTH = 12;
    static final double HALF_WIDTH = 1.4;
    static final double SKIRT = -0.55;
    static final double ROOF = 2.75;

    private static final double SILL = 0.95;
    private static final double EAVES = 1.95;
    private static final double END = LENGTH / 2;
    /** A pair of doors between two windows. */
    private static final double MODULE = 4;

    private static final double HALF_DOORWAY = 0.65;
    private static final double FLUTE = 0.1;

    private Carriage() {}

    static Assembly build() {
        Assembly half = new Assembly()
                .add(Sweep.straight(roof(), (float) LENGTH, 6), Palette.STEEL)
                .add(block(HALF_WIDTH - 0.1, EAVES, -END, HALF_WIDTH + 0.012, EAVES + 0.14, END), Palette.RED)
                .add(block(0, EAVES + 0.2, -END, HALF_WIDTH - 0.1, EAVES + 0.25, END), Palette.LINING)
                .add(block(0.55, EAVES + 0.16, 0.3 - END, 0.7, EAVES + 0.2, END - 0.3), Palette.GLOBE)
                .add(block(0, SKIRT, -END, HALF_WIDTH - 0.05, 0, END), Palette.SOOT)
                .add(block(0, Plan.TRACK_BED + 0.25, 0.6 - END, 0.95, SKIRT, END - 0.6), Palette.SOOT)
                .add(block(0, 0, END - 0.1, HALF_WIDTH - 0.05, EAVES + 0.2, END - 0.05), Palette.LINING)
                .add(block(0, 0, 0.05 - END, HALF_WIDTH - 0.05, EAVES + 0.2, 0.1 - END), Palette.LINING);
        Assembly side = new Assembly().add(window()).add(door());
        for (double z = MODULE / 2 - END; z < END; z += MODULE) {
            half.add(side, at(0, 0, z)).add(side, at(0, 0, z).scale(1, 1, -1));
        }
        half.add(
                Shapes.quad((float) LENGTH, (float) (EAVES - SILL)),
                Palette.GLASS,
                at(HALF_WIDTH - 0.03, (SILL + EAVES) / 2, 0).rotateY(degrees(90)));
        return new Assembly()
                .add(half)
                .add(half, new Matrix4f().rotationY(degrees(180)))
                .merged();
    }

    /** The body's outline, which tumbles inward above the eaves. */
    static double halfWidthAt(double y) {
        return HALF_WIDTH - 0.7 * Math.pow(Math.max(0, y - EAVES) / (ROOF - EAVES), 3);
    }

    private static Profile roof() {
        Profile roof = Profile.from(HALF_WIDTH, EAVES);
        int steps = 8;
        for (int step = 1; step <= steps; step++) {
            double y = EAVES + (ROOF - EAVES) * step / steps;
            roof.to(halfWidthAt(y), y);
        }
        return roof.to(0, ROOF);
    }

    /** From the doorway to the module's end: fluted steel, a window, and the seat behind it. */
    private static Assembly window() {
        double from = HALF_DOORWAY;
        double to = MODULE / 2;
        Profile flutes = Profile.from(HALF_WIDTH, SKIRT);
        for (double y = SKIRT + FLUTE; y < SILL - 0.2; y += FLUTE) {
            flutes.to(HALF_WIDTH + 0.018, y - 2 * FLUTE / 3)
                    .to(HALF_WIDTH + 0.018, y - FLUTE / 3)
                    .to(HALF_WIDTH, y);
        }
        double inside = HALF_WIDTH - 0.07;
        return new Assembly()
                .add(
                        Sweep.straight(flutes.to(HALF_WIDTH, SILL), (float) (to - from), 1),
                        Palette.STEEL,
                        at(0, 0, (from + to) / 2))
                .add(block(inside, SILL - 0.16, from, HALF_WIDTH + 0.012, SILL - 0.04, to), Palette.RED)
                .add(block(inside, SILL, from, HALF_WIDTH, EAVES, from + 0.22), Palette.STEEL)
                .add(block(inside, SILL, to - 0.08, HALF_WIDTH, EAVES, to), Palette.STEEL)
                .add(block(inside - 0.1, 0, from, HALF_WIDTH - 0.01, SILL, to), Palette.SEAT)
                .add(block(inside - 0.55, 0.3, from, inside, 0.45, to), Palette.SEAT)
                .add(rod(point(0.75, 0, from), point(0.75, EAVES + 0.2, from), 0.02), Palette.BRASS);
    }

    private static Assembly door() {
        double inside = HALF_WIDTH - 0.07;
        double outside = HALF_WIDTH - 0.01;
        return new Assembly()
                .add(block(inside, SKIRT, 0, HALF_WIDTH + 0.03, 0, HALF_DOORWAY), Palette.STEEL)
                .add(block(inside, 0, 0.02, outside, SILL, HALF_DOORWAY), Palette.RED)
                .add(block(inside, SILL, 0.02, outside, EAVES, 0.14), Palette.RED)
                .add(block(inside, SILL, HALF_DOORWAY - 0.12, outside, EAVES, HALF_DOORWAY), Palette.RED)
                .add(block(inside, 0, 0, outside - 0.005, EAVES, 0.02), Palette.SOOT);
    }
}
