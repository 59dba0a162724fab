package wattframe.render.mesh.gpu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.RoundingMode;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import wattframe.scene.Bounds;
import wattframe.scene.Light;

/**
 * Clustered shading (Olsson et al. 2012) on a grid in the world: each cell lists the point and spot lights that reach
 * it, so that a pixel reads its G-buffer once for them all. The lists are linked, and cells share their common tails.
 *
 * @param corner the low corner of the grid
 * @param cells the first node of each cell's list, with x running fastest; node zero ends every list
 */
record LightGrid(Vector3fc corner, float cellSize, Vector3i counts, float[] cells, List<Node> nodes) {
    /** A node has four vectors, which {@code common/punctual.glsl} reads. */
    static final int NODE_FLOATS = 16;

    private static final int MOST_CELLS_EACH_WAY = 64;
    /** This bounds the memory that many overlapping lights take: beyond it, the cells are made larger. */
    private static final int MOST_NODES = 1 << 16;

    private static final Node END = new Node(Light.point(new Vector3f(), new Vector3f(), 1), 0);

    /** A light, and the place of the next node of its list. */
    record Node(Light light, int next) {
        void pack(float exposure, LampAtlas atlas, float[] into, int start) {
            float coneScale = 1 / light.penumbra();
            for (int axis = 0; axis < 3; axis++) {
                into[start + axis] = light.position().get(axis);
                into[start + 4 + axis] = light.direction().get(axis) * coneScale;
                into[start + 8 + axis] = light.intensity().get(axis) * exposure;
            }
            into[start + 3] = 1 / (light.range() * light.range());
            into[start + 7] = -light.cosOuter() * coneScale;
            into[start + 11] = next;
            atlas.pack(light, into, start + 12);
        }
    }

    static LightGrid of(List<Light> lights, Bounds scene) {
        Vector3f low = new Vector3f(scene.max());
        Vector3f high = new Vector3f(scene.min());
        for (Light light : lights) {
            Vector3f reach = new Vector3f(light.range());
            low.min(light.position().sub(reach, new Vector3f()));
            high.max(reach.add(light.position()));
        }
        Vector3f extent = high.min(scene.max()).sub(low.max(scene.min())).max(new Vector3f(Float.MIN_NORMAL));
        for (int cellsEachWay = MOST_CELLS_EACH_WAY; ; cellsEachWay /= 2) {
            float cellSize = Math.max(1e-6f, extent.get(extent.maxComponent())) / cellsEachWay;
            Vector3i counts =
                    new Vector3i(extent.div(cellSize, new Vector3f()), RoundingMode.CEILING).max(new Vector3i(1));
            LightGrid grid = new LightGrid(
                    low, cellSize, counts, new float[counts.x * counts.y * counts.z], new ArrayList<>(List.of(END)));
            int mostNodes = cellsEachWay == 1 ? Integer.MAX_VALUE : MOST_NODES;
            if (lights.stream().allMatch(light -> grid.add(light) <= mostNodes)) {
                return grid;
            }
        }
    }

    /** Puts a light at the head of the lists of the cells that it reaches, and returns how many nodes there now are. */
    private int add(Light light) {
        Map<Integer, Integer> headByTail = new HashMap<>();
        Vector3i first = cellAt(light.position(), -light.range());
        Vector3i last = cellAt(light.position(), light.range());
        Vector3f centre = new Vector3f();
        for (int z = first.z; z <= last.z; z++) {
            for (int y = first.y; y <= last.y; y++) {
                for (int x = first.x; x <= last.x; x++) {
                    if (reaches(
                            light,
                            centre.set(x + 0.5f, y + 0.5f, z + 0.5f)
                                    .mul(cellSize)
                                    .add(corner))) {
                        int cell = (z * counts.y + y) * counts.x + x;
                        cells[cell] = headByTail.computeIfAbsent((int) cells[cell], tail -> {
                            nodes.add(new Node(light, tail));
                            return nodes.size() - 1;
                        });
                    }
                }
            }
        }
        return nodes.size();
    }

    private Vector3i cellAt(Vector3fc point, float offset) {
        Vector3f cell = new Vector3f(offset).add(point).sub(corner).div(cellSize);
        cell.min(new Vector3f(counts).sub(1, 1, 1)).max(new Vector3f());
        return new Vector3i(cell, RoundingMode.FLOOR);
    }

    /** Tests the ball around a cell against the light's range, and then against the side of its cone. */
    private boolean reaches(Light light, Vector3f centre) {
        float radius = cellSize * (float) Math.sqrt(0.75);
        float distance = centre.sub(light.position()).length();
        float along = centre.dot(light.direction());
        float cos = Math.max(-1, light.cosOuter());
        double across = Math.sqrt(Math.max(0, distance * distance - along * along));
        return distance < light.range() + radius && cos * across - Math.sqrt(1 - cos * cos) * along < radius;
    }
}
