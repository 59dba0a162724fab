package wattframe.clocks;

import wattframe.cost.Operations;

/**
 * Estimates what a profiler would count in a frame from the backend's operations, since OpenGL offers no such counters.
 * A sweep and a run use the same estimate, so a constant error is learned away.
 */
final class ProfilerEstimate {
    /** A texture tap, a vertex fetch or a write to a target moves about this much through the caches. */
    private static final double BYTES_PER_ACCESS = 8;
    /** Half of the operations come in fused pairs. */
    private static final double INSTRUCTIONS_PER_FLOP = 0.75;
    /** This includes the arithmetic of the address. */
    private static final double INSTRUCTIONS_PER_ACCESS = 4;
    /** The front end's work on a draw call takes as long as this many instructions. */
    private static final double INSTRUCTIONS_PER_DRAW = 3e4;

    private ProfilerEstimate() {}

    static ProfilerCounts of(Operations operations) {
        double accesses = operations.sramBytes() / BYTES_PER_ACCESS;
        double compute = INSTRUCTIONS_PER_FLOP * operations.flops();
        return new ProfilerCounts(
                operations.flops(),
                operations.dramBytes() / ProfilerCounts.TRANSACTION_BYTES,
                accesses,
                compute,
                compute + INSTRUCTIONS_PER_ACCESS * accesses + INSTRUCTIONS_PER_DRAW * operations.draws());
    }
}
