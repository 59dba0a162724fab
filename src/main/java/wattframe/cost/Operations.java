package wattframe.cost;

/**
 * The arithmetic, memory traffic and draw calls of some work on a GPU that draws in tiles.
 *
 * @param sramBytes what passes through the caches and the tile memory
 */
public record Operations(double flops, double sramBytes, double dramBytes, double draws) {
    public static final Operations NONE = new Operations(0, 0, 0);

    /** Describes work that issues no draw call. */
    public Operations(double flops, double sramBytes, double dramBytes) {
        this(flops, sramBytes, dramBytes, 0);
    }

    public Operations plus(double count, Operations each) {
        return count == 0 || each.equals(NONE)
                ? this
                : new Operations(
                        flops + count * each.flops,
                        sramBytes + count * each.sramBytes,
                        dramBytes + count * each.dramBytes,
                        draws + count * each.draws);
    }
}
