package wattframe.generator.valley;

import static wattframe.generator.kit.Place.degrees;
import static wattframe.generator.kit.Place.point;
import static wattframe.scene.Noise.smoothstep;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;
import org.joml.Vector3f;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.Mesh;

/** Boulders. */
final class Rocks {
    private static final int FRACTURES = 22;

    private Rocks() {}

    /** About a metre in radius: a ball with flat pieces split off it, mossy on top. */
    static Mesh boulder(int seed) {
        Random random = new Random(seed);
        List<Vector3f> fractures = new ArrayList<>();
        for (int i = 0; i < FRACTURES; i++) {
            Vector3f normal = point(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize();
            fractures.add(normal.div(0.62f + 0.3f * random.nextFloat()));
        }
        Mesh boulder = Surfaces.grid(14, 7, (u, v) -> {
            // It stops just short of the poles, where a grid has no normal.
            Vector3f direction =
                    point(0, 0, 1).rotateX(degrees(179 * (0.5 - v))).rotateY(degrees(360 * u));
            double nearest =
                    fractures.stream().mapToDouble(direction::dot).max().orElseThrow();
            return direction.div((float) Math.max(1, nearest)).mul(1.2f, 0.8f, 1);
        });
        Mesh mapped = Surfaces.mapped(boulder, p -> new Vector2f(p.x + 0.6f * p.y, p.z - 0.8f * p.y).mul(0.6f));
        return Surfaces.tinted(
                mapped,
                p -> new Vector3f((float) (0.35 + 0.65 * smoothstep(-0.2, 0.3, p.y)))
                        .lerp(point(0.55, 0.75, 0.2), (float) (0.7 * smoothstep(0.45, 0.75, p.y + 0.2 * p.x))));
    }
}
