package wattframe.benchmark;

/**
 * What one policy did on one scene at one budget.
 *
 * @param reachable whether the cheapest setting holds the budget all along the path; if not, the frame rate may fall
 * @param budgetUsed of the net budget, over the frames on which the best setting does not fit
 * @param reversals in a minute
 */
record Outcome(
        String policy,
        int percent,
        boolean reachable,
        double relativePower,
        double relativeError,
        double overBudget,
        boolean passesCheck,
        double budgetUsed,
        double powerMape,
        double reversals,
        double framesPerSecond) {}
