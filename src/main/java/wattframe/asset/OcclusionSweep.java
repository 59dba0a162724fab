package wattframe.asset;

import java.util.Arrays;
import org.joml.Vector3f;
import wattframe.scene.OcclusionVolume;

/**
 * Ambient occlusion for every cell of a voxel grid. What a cell sees in one direction follows from what its neighbour
 * that way sees, so one sweep serves a whole direction, and no ray is cast.
 */
final class OcclusionSweep {
    /** An obstacle so many cells away blocks about a third as much as one that touches. */
    private static final double REACH = 14;
    /** This share of directions is open beside a flat wall: all but the nine that lead into it. */
    private static final float BESIDE_A_WALL = 17.5f / 26;
    /** Light bounces, so not even a crevice is black. */
    private static final float DARKEST = 0.12f;

    private final VoxelGrid grid;
    // The grid has one empty cell all round, for the surfaces that lie on the bounds.
    private final int width;
    private final int height;
    private final int depth;
    private final float[] clear;

    private OcclusionSweep(VoxelGrid grid) {
        this.grid = grid;
        width = grid.side(0) + 2;
        height = grid.side(1) + 2;
        depth = grid.side(2) + 2;
        clear = new float[width * height * depth];
        Arrays.fill(clear, 1);
        for (int z = 1; z < depth - 1; z++) {
            for (int y = 1; y < height - 1; y++) {
                for (int x = 1; x < width - 1; x++) {
                    clear[(z * height + y) * width + x] = grid.isSolid(x - 1, y - 1, z - 1) ? 0 : 1;
                }
            }
        }
    }

    static OcclusionVolume of(VoxelGrid grid) {
        return new OcclusionSweep(grid).volume();
    }

    private OcclusionVolume volume() {
        float[] open = new float[clear.length];
        float[] seen = new float[clear.length];
        for (int direction = 0; direction < 27; direction++) {
            if (direction != 13) {
                sweep(direction % 3 - 1, direction / 3 % 3 - 1, direction / 9 - 1, seen, open);
            }
        }
        // Solid cells have no weight in the blur, and so take their neighbours' value.
        float[] weights = clear.clone();
        for (int stride : new int[] {1, width, width * height}) {
            open = blurred(open, stride);
            weights = blurred(weights, stride);
        }
        byte[] openness = new byte[clear.length];
        for (int cell = 0; cell < openness.length; cell++) {
            float share = Math.min(1, open[cell] / (26 * BESIDE_A_WALL * Math.max(weights[cell], 1e-3f)));
            openness[cell] = (byte) (255 * (DARKEST + (1 - DARKEST) * share));
        }
        Vector3f corner = grid.bounds.min().sub(grid.cellSize, grid.cellSize, grid.cellSize, new Vector3f());
        return new OcclusionVolume(corner, grid.cellSize, width, height, depth, openness);
    }

    private void sweep(int dx, int dy, int dz, float[] seen, float[] open) {
        int offset = (dz * height + dy) * width + dx;
        float kept = (float) Math.exp(-Math.sqrt(dx * dx + dy * dy + dz * dz) / REACH);
        int step = offset < 0 ? 1 : -1;
        for (int cell = offset < 0 ? 0 : seen.length - 1; cell >= 0 && cell < seen.length; cell += step) {
            int ahead = cell + offset;
            float beyond = ahead < 0 || ahead >= seen.length ? 1 : seen[ahead];
            seen[cell] = clear[cell] * (1 - kept + kept * beyond);
            open[cell] += clear[cell] * beyond;
        }
    }

    private static float[] blurred(float[] values, int stride) {
        float[] result = values.clone();
        for (int cell = stride; cell < values.length - stride; cell++) {
            result[cell] = (values[cell - stride] + values[cell] + values[cell + stride]) / 3;
        }
        return result;
    }
}
