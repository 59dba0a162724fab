package wattframe.asset.lighting;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/**
 * Which probes speak for which. A surface blends the eight probes around it, and any that lie in a wall, in another
 * room or out of doors would leak their dark or their daylight onto it. So the first probes behind a wall take the
 * light of the side that is nearer the camera.
 *
 * @param standIns for each probe, those whose mean replaces it
 * @param inSight for each probe, those whose mean takes out its noise
 */
record ProbeNeighbours(int[][] standIns, int[][] inSight) {
    private static final int AXES = 3;
    private static final int UNREACHED = Integer.MAX_VALUE;

    /** A probe that is so many more steps from the camera than its neighbour is behind a wall, not just a table. */
    private static final int DETOUR = 10;

    /** The camera's space ends at the first probes that are outdoors, so it does not run round the building. */
    static ProbeNeighbours of(ProbeLayout layout, TracedScene scene, Vector3fc eye, IntPredicate isOutdoors) {
        int[][] inSight = inSight(layout, scene);
        int[] steps = new int[layout.count()];
        Arrays.fill(steps, UNREACHED);
        Deque<Integer> waiting = new ArrayDeque<>();
        layout.around(layout.nearest(eye))
                .filter(probe -> scene.isClear(eye, layout.position(probe)))
                .forEach(probe -> {
                    steps[probe] = 0;
                    waiting.add(probe);
                });
        while (!waiting.isEmpty()) {
            int probe = waiting.remove();
            for (int other : isOutdoors.test(probe) ? new int[0] : inSight[probe]) {
                if (steps[other] == UNREACHED) {
                    steps[other] = steps[probe] + 1;
                    waiting.add(other);
                }
            }
        }
        int[][] standIns = new int[layout.count()][];
        Arrays.setAll(standIns, probe -> {
            int[] nearer = layout.around(probe)
                    .filter(other -> steps[other] < steps[probe] - DETOUR)
                    .toArray();
            return nearer.length > 0 ? nearer : new int[] {probe};
        });
        return new ProbeNeighbours(standIns, inSight);
    }

    private static int[][] inSight(ProbeLayout layout, TracedScene scene) {
        boolean[] clearAhead = new boolean[AXES * layout.count()];
        IntStream.range(0, clearAhead.length).parallel().forEach(edge -> {
            int other = step(layout, edge / AXES, edge % AXES, 1);
            clearAhead[edge] = other >= 0 && scene.isClear(layout.position(edge / AXES), layout.position(other));
        });
        int[][] inSight = new int[layout.count()][];
        Arrays.setAll(inSight, probe -> {
            IntStream.Builder seen = IntStream.builder().add(probe);
            for (int axis = 0; axis < AXES; axis++) {
                int behind = step(layout, probe, axis, -1);
                if (behind >= 0 && clearAhead[AXES * behind + axis]) {
                    seen.add(behind);
                }
                if (clearAhead[AXES * probe + axis]) {
                    seen.add(step(layout, probe, axis, 1));
                }
            }
            return seen.build().toArray();
        });
        return inSight;
    }

    private static int step(ProbeLayout layout, int probe, int axis, int cells) {
        return layout.neighbour(probe, axis == 0 ? cells : 0, axis == 1 ? cells : 0, axis == 2 ? cells : 0);
    }
}
