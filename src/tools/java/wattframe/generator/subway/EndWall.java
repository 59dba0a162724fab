package wattframe.generator.subway;

import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.block;
import static wattframe.generator.kit.Solids.rod;
import static wattframe.generator.kit.Solids.tube;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import wattframe.generator.kit.Assembly;

/** An end of the station, at z = 0 and facing +Z: a stair up to the street, and the mouth of a tunnel. */
final class EndWall {
    /** Each tunnel hides the whole train. */
    static final double TUNNEL_LENGTH = 32;

    static final double STAIR_CENTRE = -2.2;
    static final double PORTAL_HEIGHT = 3.5;

    private static final double LEFT = STAIR_CENTRE - 1.7;
    private static final double RIGHT = STAIR_CENTRE + 1.7;
    private static final double STREET = Plan.VAULT_SPRING + Plan.VAULT_RISE;
    private static final int STEPS = 30;
    private static final int HOOPS = 6;
    private static final int PURLINS = 6;
    private static final double RISER = 0.17;
    private static final double TREAD = 0.3;
    private static final double HANDRAIL_HEIGHT = 0.95;

    private EndWall() {}

    static Assembly build() {
        double side = Plan.HALF_WIDTH;
        double mouth = Plan.PLATFORM_EDGE - 0.25;
        Assembly end = new Assembly()
                .add(Tiling.dadoWall(-side, 0, LEFT, 0, PORTAL_HEIGHT))
                .add(Tiling.dadoWall(RIGHT, 0, mouth, 0, PORTAL_HEIGHT))
                .add(Tiling.wall(-side, 0, side, 0, PORTAL_HEIGHT, STREET), Palette.GREEN_TILE)
                .add(block(-side, PORTAL_HEIGHT - 0.15, -0.2, side, PORTAL_HEIGHT + 0.15, 0.12), Palette.IRON)
                .add(tunnel(mouth, side))
                .add(stair())
                .add(canopy());
        for (double x : new double[] {LEFT, RIGHT, mouth}) {
            end.add(block(x - 0.12, 0, -0.2, x + 0.12, PORTAL_HEIGHT, 0.1), Palette.IRON);
        }
        return end.merged();
    }

    private static Assembly tunnel(double left, double right) {
        double bed = Plan.TRACK_BED;
        return new Assembly()
                .add(block(left - 0.1, bed, -TUNNEL_LENGTH, left, PORTAL_HEIGHT, -0.1), Palette.SOOT)
                .add(block(right, bed, -TUNNEL_LENGTH, right + 0.1, PORTAL_HEIGHT, 0), Palette.SOOT)
                .add(block(left, PORTAL_HEIGHT, -TUNNEL_LENGTH, right, PORTAL_HEIGHT + 0.1, -0.1), Palette.SOOT)
                .add(block(left, bed, -TUNNEL_LENGTH, right, PORTAL_HEIGHT, 0.1 - TUNNEL_LENGTH), Palette.SOOT);
    }

    /** Iron hoops over the stair, open to the sky. */
    private static Assembly canopy() {
        double run = STEPS * TREAD;
        Assembly canopy = new Assembly();
        for (int hoop = 1; hoop <= HOOPS; hoop++) {
            double z = -run * hoop / HOOPS;
            canopy.add(tube(0.06, 16, t -> onHoop(t, z)), Palette.IRON);
        }
        for (int purlin = 0; purlin <= PURLINS; purlin++) {
            double t = (double) purlin / PURLINS;
            double radius = purlin % PURLINS == 0 ? 0.14 : 0.03;
            canopy.add(rod(onHoop(t, -0.2), onHoop(t, -run), radius), Palette.IRON);
        }
        return canopy.add(
                Furniture.pendant(0.7),
                new Matrix4f().translation(onHoop(0.5, -run)).translate(0, -0.7f, 0));
    }

    private static Vector3f onHoop(double t, double z) {
        double radius = (RIGHT - LEFT) / 2;
        return point(STAIR_CENTRE + radius * Math.cos(Math.PI * t), STREET + radius * Math.sin(Math.PI * t), z);
    }

    private static Assembly stair() {
        double run = STEPS * TREAD;
        Assembly stair = new Assembly()
                .add(Tiling.wall(LEFT, 0, LEFT, -run, 0, STREET), Palette.VAULT_TILE)
                .add(Tiling.wall(RIGHT, -run, RIGHT, 0, 0, STREET), Palette.VAULT_TILE);
        for (int step = 0; step < STEPS; step++) {
            double top = RISER * (step + 1);
            double front = -TREAD * step;
            stair.add(block(LEFT, top - RISER, front - TREAD, RIGHT, top, front), Palette.STONE)
                    .add(block(LEFT, top - 0.03, front - 0.05, RIGHT, top + 0.005, front + 0.025), Palette.BRASS);
        }
        Vector3f climb = point(0, STEPS * RISER, -run);
        for (double x : new double[] {LEFT + 0.2, STAIR_CENTRE, RIGHT - 0.2}) {
            Vector3f start = point(x, RISER + HANDRAIL_HEIGHT, -0.1);
            stair.add(rod(start, new Vector3f(start).add(climb), 0.03), Palette.STEEL);
            for (int step = 0; step < STEPS; step += 5) {
                Vector3f top = new Vector3f(start).fma((float) step / STEPS, climb);
                stair.add(rod(top, point(x, top.y - HANDRAIL_HEIGHT, top.z), 0.025), Palette.STEEL);
            }
        }
        return stair;
    }
}
