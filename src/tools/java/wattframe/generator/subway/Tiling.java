package wattframe.generator.subway;

import static wattframe.generator.kit.Place.point;
import static wattframe.generator.kit.Solids.rod;

import org.joml.Vector2f;
import org.joml.Vector3f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;

/** Tiled surfaces, divided finely enough to carry baked occlusion, and with courses that line up. */
final class Tiling {
    /** The width of wall that one copy of the tile texture covers. */
    static final float REPEAT = 1;

    private static final double CELL = 0.5;

    private Tiling() {}

    /** Stands on the line between two points of the plan, and faces whoever sees the first on the left. */
    static Mesh wall(double x0, double z0, double x1, double z1, double bottom, double top) {
        Vector3f along = point(x1 - x0, 0, z1 - z0);
        Mesh wall = Surfaces.grid(
                cells(along.length()),
                cells(top - bottom),
                (u, v) -> point(x0, bottom + v * (top - bottom), z0).fma((float) u, along));
        return Surfaces.mapped(wall, p -> new Vector2f(p.dot(along) / along.length(), -p.y).div(REPEAT));
    }

    /** The same, from the platform up: green to the dado, and cream above. */
    static Assembly dadoWall(double x0, double z0, double x1, double z1, double top) {
        return new Assembly()
                .add(wall(x0, z0, x1, z1, 0, Plan.DADO_HEIGHT), Palette.GREEN_TILE)
                .add(wall(x0, z0, x1, z1, Plan.DADO_HEIGHT, top), Palette.CREAM_TILE)
                .add(rod(point(x0, Plan.DADO_HEIGHT, z0), point(x1, Plan.DADO_HEIGHT, z1), 0.035), Palette.BRASS);
    }

    /** One bay of the vault between two of {@link Plan#onVault}'s angles, with a texture that repeats as given. */
    static Mesh vault(double from, double to, float repeat) {
        double meanRadius = (Plan.HALF_WIDTH + Plan.VAULT_RISE) / 2;
        Mesh vault = Surfaces.grid(
                cells(Plan.BAY),
                cells(Math.toRadians(to - from) * meanRadius),
                (u, v) -> Plan.onVault(from + v * (to - from), 0, Plan.BAY * (u - 0.5)));
        return Surfaces.mapped(vault, p -> {
            double fromCrown = Math.atan2(p.x / Plan.HALF_WIDTH, (p.y - Plan.VAULT_SPRING) / Plan.VAULT_RISE);
            return new Vector2f(p.z, (float) (meanRadius * fromCrown)).div(repeat);
        });
    }

    private static int cells(double length) {
        return (int) Math.ceil(length / CELL);
    }
}
