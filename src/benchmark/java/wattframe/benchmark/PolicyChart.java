package wattframe.benchmark;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import wattframe.io.Decimal;
import wattframe.session.PolicyName;

/** Each policy's error and time over budget, as two columns of bars. */
final class PolicyChart {
    private static final int ROW = 28;
    private static final int TOP = 44;
    private static final int LONGEST_BAR = 230;

    private PolicyChart() {}

    static String of(List<SceneTrial> trials) {
        StringBuilder svg = new StringBuilder(Decimal.format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='%d'"
                        + " font-family='sans-serif' font-size='14'>\n",
                TOP + ROW * PolicyComparison.POLICIES.size() + 8));
        svg.append("<rect width='100%' height='100%' fill='white'/>\n");
        for (int row = 0; row < PolicyComparison.POLICIES.size(); row++) {
            svg.append(Decimal.format(
                    "<text x='120' y='%d' text-anchor='end'>%s</text>\n",
                    TOP + ROW * row + 15, PolicyComparison.POLICIES.get(row)));
        }
        addColumn(svg, 132, "Image error, as a share of min's", trials, Outcome::relativeError);
        addColumn(svg, 452, "Time over budget", trials, Outcome::overBudget);
        return svg.append("</svg>\n").toString();
    }

    private static void addColumn(
            StringBuilder svg, int left, String title, List<SceneTrial> trials, ToDoubleFunction<Outcome> measure) {
        double[] values = PolicyComparison.POLICIES.stream()
                .mapToDouble(policy -> PolicyComparison.mean(trials, policy.toString(), measure))
                .toArray();
        double scale = LONGEST_BAR / Arrays.stream(values).max().orElseThrow();
        svg.append(Decimal.format("<text x='%d' y='26' font-weight='bold'>%s</text>\n", left, title));
        for (int row = 0; row < values.length; row++) {
            String colour = PolicyComparison.POLICIES.get(row) == PolicyName.ADAPTIVE ? "#d9730d" : "#9aa5b1";
            int top = TOP + ROW * row;
            svg.append(Decimal.format(
                    "<rect x='%d' y='%d' width='%.1f' height='20' fill='%s'/>",
                    left, top, 1 + scale * values[row], colour));
            svg.append(Decimal.format(
                    "<text x='%.1f' y='%d'>%.1f%%</text>\n",
                    left + 7 + scale * values[row], top + 15, 100 * values[row]));
        }
    }
}
