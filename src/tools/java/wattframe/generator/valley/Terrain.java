package wattframe.generator.valley;

import static wattframe.generator.kit.Place.point;
import static wattframe.scene.Noise.smoothstep;

import org.joml.Vector2f;
import org.joml.Vector3f;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;

/** The ground and the water as meshes. */
final class Terrain {
    private static final int CELLS = 88;
    /** Cells at the rim are cosh of this times as wide as those at the bridge. */
    private static final double CROWDING = 4;

    private static final float TURF_REPEAT = 5;
    private static final float RIPPLE_REPEAT = 14;

    private Terrain() {}

    static Mesh ground() {
        Mesh ground = Surfaces.grid(CELLS, CELLS, (u, v) -> Land.ground(spread(u), -spread(v)));
        return Surfaces.tinted(Surfaces.mapped(ground, p -> new Vector2f(p.x, p.z).div(TURF_REPEAT)), Terrain::colour);
    }

    static Mesh water() {
        Mesh water = Surfaces.grid(4, 12, (u, v) -> point(100 * (u - 0.5), 0, 80 - 250 * v));
        return Surfaces.mapped(water, p -> new Vector2f(p.x, p.z).div(RIPPLE_REPEAT));
    }

    private static double spread(double share) {
        return Land.EXTENT * Math.sinh(CROWDING * (2 * share - 1)) / Math.sinh(CROWDING);
    }

    private static Vector3f colour(Vector3f p) {
        double inland = Land.inland(p.x, p.z);
        return point(0.13, 0.22, 0.03)
                .lerp(point(0.36, 0.32, 0.06), (float) smoothstep(0.35, 0.7, Land.patches(p.x, p.z, 9)))
                .lerp(point(0.05, 0.09, 0.035), (float) smoothstep(10, 45, inland))
                .lerp(point(0.42, 0.31, 0.19), (float) Land.trail(p.x, p.z))
                .lerp(point(0.13, 0.11, 0.08), (float) smoothstep(0.4, 0.05, p.y));
    }
}
