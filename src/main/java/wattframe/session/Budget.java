package wattframe.session;

import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wattframe.frame.Setting;
import wattframe.governor.Goal;
import wattframe.io.Decimal;

/**
 * A budget as the user gave it, before it is known what idle and the best setting draw.
 *
 * @param amount watts, or a fraction for {@link Form#SHARE}
 */
public record Budget(String asTyped, Form form, double amount) {
    /** A batch file swallows a percent sign unless it is doubled, so there are other spellings of it. */
    private static final Pattern SYNTAX = Pattern.compile(
            "(\\+?)\\s*([-\\d.,]+(?:[eE][+-]?\\d+)?)\\s*(%%?|pct|percent|mw|kw|w|watts?|)", Pattern.CASE_INSENSITIVE);

    /** What the amount is counted from. */
    public enum Form {
        /** The amount is all that the meter reads. */
        TOTAL,
        ABOVE_IDLE,
        /** The amount is a share of what the best setting draws above idle. */
        SHARE
    }

    /**
     * Reads {@code 25W}, {@code +10W}, {@code 50%} and their everyday spellings.
     *
     * @throws IllegalArgumentException with a message fit for the user
     */
    public static Budget parse(String text) {
        Matcher match = SYNTAX.matcher(text.replaceAll("\\p{Zs}", " ").strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a budget such as 25W, +10W or 50%");
        }
        double number = Decimal.parse(match.group(2));
        if (number <= 0) {
            throw new IllegalArgumentException("a budget must be above zero, and '" + text + "' is not");
        }
        Form watts = match.group(1).isEmpty() ? Form.TOTAL : Form.ABOVE_IDLE;
        return switch (match.group(3).toLowerCase(Locale.ROOT)) {
            case "%", "%%", "pct", "percent" -> new Budget(text, Form.SHARE, number / 100);
            case "mw" -> new Budget(text, watts, number / 1000);
            case "kw" -> new Budget(text, watts, number * 1000);
            default -> new Budget(text, watts, number);
        };
    }

    /** Returns what the meter may read. The best setting's net power is asked for only if it is needed. */
    public double watts(double idleWatts, DoubleSupplier bestNetWatts) {
        return switch (form) {
            case TOTAL -> amount;
            case ABOVE_IDLE -> idleWatts + amount;
            case SHARE -> idleWatts + amount * bestNetWatts.getAsDouble();
        };
    }

    /** Says what it came to, and whether that lies outside what the goal's settings are expected to draw. */
    public String describe(Goal goal, String wattKinds, ToDoubleFunction<Setting> watts) {
        // A share of what the best was measured to draw is not above it, whatever the model predicts.
        boolean partOfBest = form == Form.SHARE && amount <= 1 && goal.best().isBest();
        String remark = "";
        if (goal.budgetWatts() < watts.applyAsDouble(goal.worst())) {
            remark = ", which is below what even the cheapest setting draws, so expect the cheapest"
                    + (Double.isFinite(goal.minFramesPerSecond())
                            ? " at a lower frame rate"
                            : "; --min-fps lets the frame rate fall");
        } else if (!partOfBest && goal.budgetWatts() > watts.applyAsDouble(goal.best())) {
            remark = ", which is above what the best setting draws, so expect the best";
            if (asTyped.strip().matches("[\\d.,]+")) {
                remark += ". If you meant a share, write " + asTyped.strip() + "pct: a batch file swallows the sign %";
            }
        }
        return Decimal.format("The budget %s is %.2f W %s%s.", asTyped, goal.budgetWatts(), wattKinds, remark);
    }
}
