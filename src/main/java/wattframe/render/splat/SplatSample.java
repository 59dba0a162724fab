package wattframe.render.splat;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import wattframe.scene.splat.Splats;

/**
 * A few thousand splats that stand for all, from which a view's statistics are estimated. They are the same for every
 * view, so the estimates change smoothly. A few large splats can make most of the fragments, so large ones are picked
 * more often and weigh less.
 */
record SplatSample(RankedSplats ranked, List<Member> members) {
    private static final int SIZE = 3000;

    /**
     * One of the sample.
     *
     * @param weight how many splats it stands for
     * @param higherBands how far the bands above the first move its brightness, typically, as a share of it
     * @param allBands the same for every band
     */
    record Member(int rank, float weight, Matrix3fc axes, float higherBands, float allBands) {}

    static SplatSample of(RankedSplats ranked) {
        double totalRadius = Double.MIN_NORMAL;
        for (int rank = 0; rank < ranked.count; rank++) {
            totalRadius += ranked.spheres[4 * rank + 3];
        }
        List<Member> members = new ArrayList<>();
        double due = 0.5;
        for (int rank = 0; rank < ranked.count; rank++) {
            double share = 0.5 / ranked.count + 0.5 * ranked.spheres[4 * rank + 3] / totalRadius;
            double chance = ranked.count <= SIZE ? 1 : Math.min(1, SIZE * share);
            due += chance;
            if (due >= 1) {
                due--;
                members.add(new Member(
                        rank,
                        (float) (1 / chance),
                        ranked.axes(rank, new Matrix3f()),
                        swing(ranked, rank, Splats.coefficients(1)),
                        swing(ranked, rank, 0)));
            }
        }
        return new SplatSample(ranked, members);
    }

    /** Harmonics are orthonormal, so their mean square over the sphere is that of the coefficients. Green stands in. */
    private static float swing(RankedSplats ranked, int rank, int firstCoefficient) {
        int coefficients = Splats.coefficients(ranked.splats.bands());
        double squares = 0;
        for (int i = firstCoefficient; i < coefficients; i++) {
            short green = ranked.splats.harmonics()[3 * (coefficients * ranked.indexOf(rank) + i) + 1];
            squares += Math.pow(green * Splats.HARMONIC_STEP, 2);
        }
        return (float) (Math.sqrt(squares / (4 * Math.PI)) / Math.max(0.1, ranked.colour(rank, 0, 1)));
    }
}
