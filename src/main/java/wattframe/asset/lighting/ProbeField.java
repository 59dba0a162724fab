package wattframe.asset.lighting;

import wattframe.scene.trace.Hit;
import wattframe.image.ImageError;
import wattframe.scene.ProbeGrid;
import org.joml.Vector3f;
import org.joml.Vector3fc;
/**
 * Light at each probe, in a form that adds up: its mean radiance, and the mean of its luminance times its direction.
 *
 * @param values red, green, blue, x, y and z for each probe
 */
record ProbeField(ProbeLayout layout, float[] values) {
    private static final int FLOATS = ProbeGrid.FLOATS;

    static ProbeField dark(ProbeLayout layout) {
        return new ProbeField(layout, new float[FLOATS * layout.count()]);
    }

    static float luminance(Vector3fc colour) {
        return (float) ImageError.luminance(colour.x(), colour.y(), colour.z());
    }

    ProbeField copy() {
        return new ProbeField(layout, values.clone());
    }

    /** Adds the radiance from a direction, which stands for a share of the sphere. */
    void add(int probe, Vector3fc radiance, Vector3fc direction, float share) {
        int at = FLOATS * probe;
        float moment = share * luminance(radiance);
        values[at] += share * radiance.x();
        values[at + 1] += share * radiance.y();
        values[at + 2] += share * radiance.z();
        values[at + 3] += moment * direction.x();
        values[at + 4] += moment * direction.y();
        values[at + 5] += moment * direction.z();
    }

    void addScaled(int probe, ProbeField from, int source, float weight) {
        for (int i = 0; i < FLOATS; i++) {
            values[FLOATS * probe + i] += weight * from.values[FLOATS * source + i];
        }
    }

    Vector3f colourOf(int probe) {
        return new Vector3f(values[FLOATS * probe], values[FLOATS * probe + 1], values[FLOATS * probe + 2]);
    }

    /** Returns a field in which each probe is the mean of those listed for it. */
    ProbeField averaged(int[][] sources) {
        ProbeField result = dark(layout);
        for (int probe = 0; probe < sources.length; probe++) {
            for (int source : sources[probe]) {
                result.addScaled(probe, this, source, 1f / sources[probe].length);
            }
        }
        return result;
    }

    /** Returns what a white surface would show, as {@code common/ambient.glsl} finds it. */
    Vector3f onSurface(Hit hit) {
        Vector3fc normal = hit.normal();
        Vector3f cell = layout.inCells(hit.position().fma(layout.cellSize(), normal, new Vector3f()));
        int first = layout.neighbour(0, (int) cell.x, (int) cell.y, (int) cell.z);
        Vector3f colour = new Vector3f();
        float moment = 0;
        for (int corner = 0; corner < 8; corner++) {
            float weight = 1;
            for (int axis = 0; axis < 3; axis++) {
                float beyond = cell.get(axis) - (int) cell.get(axis);
                weight *= (corner >> axis & 1) == 1 ? beyond : 1 - beyond;
            }
            if (weight > 0) {
                int at = FLOATS * layout.neighbour(first, corner & 1, corner >> 1 & 1, corner >> 2);
                colour.add(weight * values[at], weight * values[at + 1], weight * values[at + 2]);
                moment += weight * normal.dot(values[at + 3], values[at + 4], values[at + 5]);
            }
        }
        return colour.mul(Math.max(ProbeGrid.LEAST_SHARE, 1 + leaning(moment, colour)));
    }

    ProbeGrid asGrid() {
        float[] probes = values.clone();
        for (int i = 0; i < probes.length; i++) {
            if (i % FLOATS >= 3) {
                probes[i] = leaning(values[i], colourOf(i / FLOATS));
            }
        }
        return new ProbeGrid(layout.corner(), layout.cellSize(), layout.width(), layout.height(), layout.depth(), probes);
    }

    /** The cosine lobe's first band is twice its mean. */
    private static float leaning(float moment, Vector3fc colour) {
        return 2 * moment / Math.max(Float.MIN_NORMAL, luminance(colour));
    }
}
