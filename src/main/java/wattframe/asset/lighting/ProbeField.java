package wattframe.asset.lighting;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.image.ImageError;
import wattframe.scene.ProbeGrid;
import wattframe.scene.trace.Hit;

/** Light at each probe while it is being found, laid out as in a {@link ProbeGrid}. */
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
        for (int axis = 0; axis < 3; axis++) {
            float cos = direction.get(axis);
            int at = FLOATS * probe + sideOf(axis, cos);
            // The sphere's 4 pi, over the pi of a white surface.
            float weight = 4 * share * Math.abs(cos);
            values[at] += weight * radiance.x();
            values[at + 1] += weight * radiance.y();
            values[at + 2] += weight * radiance.z();
        }
    }

    void addScaled(int probe, ProbeField from, int source, float weight) {
        for (int i = 0; i < FLOATS; i++) {
            values[FLOATS * probe + i] += weight * from.values[FLOATS * source + i];
        }
    }

    Vector3f colourOf(int probe) {
        return ProbeGrid.meanOf(values, probe);
    }

    ProbeField tinted(Vector3fc factors) {
        ProbeField result = copy();
        for (int i = 0; i < values.length; i++) {
            result.values[i] *= factors.get(i % 3);
        }
        return result;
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
        for (int corner = 0; corner < 8; corner++) {
            float weight = 1;
            for (int axis = 0; axis < 3; axis++) {
                float beyond = cell.get(axis) - (int) cell.get(axis);
                weight *= (corner >> axis & 1) == 1 ? beyond : 1 - beyond;
            }
            if (weight > 0) {
                int at = FLOATS * layout.neighbour(first, corner & 1, corner >> 1 & 1, corner >> 2);
                for (int axis = 0; axis < 3; axis++) {
                    float share = weight * normal.get(axis) * normal.get(axis);
                    int side = at + sideOf(axis, normal.get(axis));
                    colour.add(share * values[side], share * values[side + 1], share * values[side + 2]);
                }
            }
        }
        return colour;
    }

    ProbeGrid asGrid() {
        return new ProbeGrid(
                layout.corner(), layout.cellSize(), layout.width(), layout.height(), layout.depth(), values);
    }

    private static int sideOf(int axis, float direction) {
        return 6 * axis + (direction < 0 ? 0 : 3);
    }
}
