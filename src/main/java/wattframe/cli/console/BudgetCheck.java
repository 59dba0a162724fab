package wattframe.cli.console;

import java.util.List;
import wattframe.io.Decimal;
import wattframe.report.Summary;

/** {@code bench --check}. */
public final class BudgetCheck {
    private BudgetCheck() {}

    /** Names each run that did not hold its budget. */
    public static int exitCode(Summary summary, Console console) {
        List<Summary.Run> failures =
                summary.judged().stream().filter(run -> !run.heldBudget()).toList();
        for (Summary.Run run : failures) {
            Double share = run.overBudgetShare();
            String why = share == null
                    ? "the meter gave no reading"
                    : Decimal.format("it was over for %.1f%% of the time", 100 * share);
            console.fail(run.policy() + " did not hold the budget " + run.budget() + ": " + why);
        }
        return failures.isEmpty() ? ExitCode.DONE : ExitCode.CHECK_FAILED;
    }
}
