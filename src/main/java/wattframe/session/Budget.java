package wattframe.session;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    /** Only a comma between two digits can be a decimal comma. */
    private static final Pattern SEPARATOR = Pattern.compile("(?<!\\d),|,(?!\\d)");
    /** One number has one decimal sign at most, and a later number that is short or starts with 0 may be a fraction. */
    private static final Pattern LIST_WITH_ONE_UNIT =
            Pattern.compile("(\\+?)(?=\\d+(?:\\.\\d+,|,\\d{2}\\.|,\\d+,))([\\d.]+(?:,[1-9][\\d.]+)+)(\\h*[%a-zA-Z]*)");

    private static final Pattern NUMBERS_OR_FRACTION = Pattern.compile("(\\+?[1-9]\\d*),([1-9]\\d+)\\h*([%a-zA-Z]*)");

    /** What the amount is counted from. */
    public enum Form {
        /** The amount is all that the meter reads. */
        TOTAL,
        ABOVE_IDLE,
        /** The amount is a share of what the best setting draws above idle. */
        SHARE
    }

    /**
     * Reads one budget, or several with commas wherever those cannot be decimal commas. In {@code 30,50,70%} all have
     * the last one's unit.
     *
     * @throws IllegalArgumentException with a message fit for the user
     */
    public static List<Budget> parseList(String text) {
        List<Budget> budgets = SEPARATOR
                .splitAsStream(text.replaceFirst("^\\h*,(?=\\d)", "0,"))
                .map(piece -> piece.replaceAll("^\\h+|\\h+$", ""))
                .filter(piece -> !piece.isEmpty())
                .flatMap(Budget::withSharedUnit)
                .map(Budget::parse)
                .toList();
        return budgets.isEmpty() ? List.of(parse(text)) : budgets;
    }

    private static Stream<String> withSharedUnit(String text) {
        Matcher list = LIST_WITH_ONE_UNIT.matcher(text);
        return list.matches()
                ? Stream.of(list.group(2).split(",")).map(number -> list.group(1) + number + list.group(3))
                : Stream.of(text);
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
        if (match.group(2).matches(".*,.*,.*")) {
            throw new IllegalArgumentException("'" + text + "' is ambiguous; give each budget its unit, as in 30%,5%");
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

    /** Says what a share was taken of, which is a reading and so differs from the predicted span. */
    String describeScale(double watts, double idleWatts) {
        return form == Form.SHARE && amount != 1
                ? Decimal.format(" 100%% is %.2f W.", idleWatts + (watts - idleWatts) / amount)
                : "";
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
        Matcher two = NUMBERS_OR_FRACTION.matcher(asTyped);
        if (two.matches()) {
            String unit = two.group(3).isEmpty() ? "W" : two.group(3);
            remark += ". Its comma is read as a decimal sign; for two budgets, write " + two.group(1) + unit + ","
                    + two.group(2) + unit;
        }
        return Decimal.format("The budget %s is %.2f W %s%s.", asTyped, goal.budgetWatts(), wattKinds, remark);
    }
}
