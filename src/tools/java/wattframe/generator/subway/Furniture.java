package wattframe.generator.subway;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.block;
import static wattframe.generator.kit.Solids.rod;
import static wattframe.generator.kit.Solids.tube;

import wattframe.generator.kit.Assembly;
import wattframe.scene.Mesh;
import wattframe.scene.shape.Profile;
import wattframe.scene.shape.Shapes;
import wattframe.scene.shape.Sweep;

/** What stands on the platform or hangs over it. What goes against a wall has its back at z = 0 and faces +Z. */
final class Furniture {
    static final double SCONCE_REACH = 0.75;

    private static final double BENCH_END = 1.05;
    private static final double SEAT_HEIGHT = 0.45;
    private static final double SLAT_PITCH = 0.11;

    private Furniture() {}

    static Assembly bench() {
        Assembly bench = new Assembly();
        Mesh slat = block(-BENCH_END, -0.018, -0.045, BENCH_END, 0.018, 0.045);
        for (int i = 0; i < 4; i++) {
            bench.add(slat, Palette.OAK, at(0, SEAT_HEIGHT, 0.3 + SLAT_PITCH * i))
                    .add(
                            slat,
                            Palette.OAK,
                            at(0, SEAT_HEIGHT + SLAT_PITCH * (i + 1), 0.23 - 0.025 * i)
                                    .rotateX(degrees(77)));
        }
        for (double x : new double[] {0.1 - BENCH_END, 0, BENCH_END - 0.1}) {
            // One hoop is both legs and the armrest.
            Mesh hoop = tube(
                    0.025, 14, t -> point(x, 0.68 * (1 - Math.pow(2 * t - 1, 4)), 0.43 - 0.29 * Math.cos(Math.PI * t)));
            bench.add(hoop, Palette.STEEL)
                    .add(rod(point(x, 0, 0.28), point(x, 0.93, 0.11), 0.025), Palette.STEEL)
                    .add(block(x - 0.02, SEAT_HEIGHT - 0.06, 0.18, x + 0.02, SEAT_HEIGHT - 0.018, 0.7), Palette.STEEL);
        }
        return bench.merged();
    }

    static Assembly bin() {
        Profile drum =
                Profile.from(0.2, 0).to(0.24, 0.06).to(0.24, 0.4).to(0.24, 0.8).curve(0.24, 0.92, 0.13, 0.93, 4);
        return new Assembly()
                .add(Sweep.lathe(drum, 20), Palette.STEEL)
                .add(Shapes.cylinder(0.14f, 0.02f, 12), Palette.SOOT, at(0, 0.91, 0));
    }

    /** A pane between two steel posts, along X. */
    static Assembly windbreak() {
        double end = 0.65;
        double top = 2;
        Assembly windbreak = new Assembly().add(block(-end, 0.2, -0.006, end, top - 0.1, 0.006), Palette.GLASS);
        for (double x : new double[] {-end, end}) {
            windbreak
                    .add(rod(point(x, 0, 0), point(x, top, 0), 0.035), Palette.STEEL)
                    .add(Shapes.sphere(0.055f, 10), Palette.BRASS, at(x, top, 0));
        }
        return windbreak
                .add(rod(point(-end, 0.2, 0), point(end, 0.2, 0), 0.02), Palette.STEEL)
                .merged();
    }

    /** A globe at the origin, hung from {@code drop} above it. */
    static Assembly pendant(double drop) {
        Profile cap = Profile.from(0.26, 0.09)
                .curve(0.16, 0.24, 0.04, 0.27, 4)
                .to(0.015, 0.4)
                .to(0.015, drop);
        return new Assembly().add(Shapes.sphere(0.19f, 16), Palette.GLOBE).add(Sweep.lathe(cap, 14), Palette.BRASS);
    }

    /** A globe on a swan neck, {@link #SCONCE_REACH} from the wall. */
    static Assembly sconce() {
        Mesh neck = tube(
                0.018,
                10,
                t -> point(0, 0.1 + 0.3 * Math.sin(Math.PI * t), SCONCE_REACH * (1 - Math.cos(Math.PI * t)) / 2));
        return new Assembly()
                .add(neck, Palette.BRASS)
                .add(Shapes.sphere(0.13f, 14), Palette.GLOBE, at(0, 0, SCONCE_REACH));
    }
}
