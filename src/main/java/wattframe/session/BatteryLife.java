package wattframe.session;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wattframe.io.Decimal;

/** How long a battery should last, as people write it: {@code 3h}, {@code 90min}, {@code 2h30}, {@code 2:30}. */
public record BatteryLife(double hours) {
    private static final Pattern SYNTAX =
            Pattern.compile("(?:([\\d.,]+)(?:h|hrs?|hours?|:))?(?:([\\d.,]+)(m|mins?|minutes?)?)?");

    public static BatteryLife parse(String text) {
        Matcher match = SYNTAX.matcher(text.replaceAll("\\s", "").toLowerCase(Locale.ROOT));
        if (!match.matches() || (match.group(1) == null && match.group(3) == null)) {
            throw new IllegalArgumentException("'" + text + "' is not a time with its unit, such as 3h or 90min");
        }
        double hours = number(match.group(1)) + number(match.group(2)) / 60;
        if (hours <= 0) {
            throw new IllegalArgumentException("a battery life must be above zero");
        }
        return new BatteryLife(hours);
    }

    /** Returns the whole machine's steady power that would use up this charge in the time. */
    Budget budget(double wattHoursLeft) {
        return new Budget(
                Decimal.format("%.1fWh/%.2fh", wattHoursLeft, hours), Budget.Form.TOTAL, wattHoursLeft / hours);
    }

    private static double number(@Nullable String text) {
        return text == null ? 0 : Decimal.parse(text);
    }
}
