package wattframe.clocks;

/**
 * What one run of a workload did.
 *
 * @param dramTransactions of 32 bytes
 * @param globalTransactions loads and stores, cached or not
 */
record ProfilerCounts(
        double flops,
        double dramTransactions,
        double globalTransactions,
        double computeInstructions,
        double instructions) {
    static final int TRANSACTION_BYTES = 32;
}
