package wattframe.generator.subway;

import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.block;
import static wattframe.generator.kit.Solids.rod;

import org.joml.Vector2f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;

/** The platform and the track. */
final class Ground {
    private static final float FLOOR_REPEAT = 7;
    private static final float STUD_REPEAT = 0.4f;
    private static final double FLOOR_CELL = 0.3;
    private static final double COPING = 0.25;
    private static final double STRIP = 0.4;
    private static final double HALF_GAUGE = 0.72;
    private static final double SLEEPER_PITCH = 0.7;
    private static final int CABLES = 3;
    private static final double END = Plan.HALF_LENGTH;

    private Ground() {}

    static Assembly platform() {
        double edge = Plan.PLATFORM_EDGE;
        return new Assembly()
                .add(paving(-Plan.HALF_WIDTH, edge - COPING - STRIP, FLOOR_REPEAT), Palette.FLOOR)
                .add(paving(edge - COPING - STRIP, edge - COPING, STUD_REPEAT), Palette.WARNING)
                .add(block(edge - COPING, -0.12, -END, edge, 0, END), Palette.STONE)
                .add(block(edge - 1, Plan.TRACK_BED, -END, edge - COPING, -0.1, END), Palette.SOOT);
    }

    /** It runs on into both tunnels. */
    static Assembly track() {
        double end = END + EndWall.TUNNEL_LENGTH;
        double bed = Plan.TRACK_BED;
        double centre = Plan.TRACK_CENTRE;
        Mesh ballast = block(Plan.PLATFORM_EDGE - 1, bed - 0.1, -end, Plan.HALF_WIDTH, bed, end);
        Assembly track = new Assembly().add(Surfaces.mapped(ballast, p -> new Vector2f(p.x, p.z)), Palette.BALLAST);
        for (int cable = 1; cable <= CABLES; cable++) {
            double x = Plan.HALF_WIDTH - 0.05;
            track.add(rod(point(x, -0.14 * cable, -END), point(x, -0.14 * cable, END), 0.03), Palette.STEEL);
        }
        for (double z = 0.5 - end; z < end; z += SLEEPER_PITCH) {
            track.add(block(centre - 1.15, bed, z - 0.12, centre + 1.15, bed + 0.08, z + 0.12), Palette.STONE);
        }
        for (double x : new double[] {centre - HALF_GAUGE, centre + HALF_GAUGE}) {
            track.add(block(x - 0.04, bed + 0.08, -end, x + 0.04, bed + 0.24, end), Palette.STEEL);
        }
        return track.merged();
    }

    private static Mesh paving(double left, double right, float repeat) {
        Mesh paving = Surfaces.grid(
                (int) ((right - left) / FLOOR_CELL),
                (int) (2 * END / FLOOR_CELL),
                (u, v) -> point(left + u * (right - left), 0, END - 2 * END * v));
        return Surfaces.mapped(paving, p -> new Vector2f(p.x - (float) left, p.z).div(repeat));
    }
}
