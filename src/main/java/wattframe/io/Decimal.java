package wattframe.io;

import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers as people type them, and as Wattframe writes them whatever the locale. */
public final class Decimal {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
    private static final Pattern THOUSANDS_OR_FRACTION = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

    private Decimal() {}

    /**
     * Takes a decimal point or a decimal comma.
     *
     * @throws IllegalArgumentException with a message fit for the user
     */
    public static double parse(String text) {
        String number = text.strip();
        if (THOUSANDS_OR_FRACTION.matcher(number).matches()) {
            throw new IllegalArgumentException("'" + number + "' is ambiguous; write " + number.replace(",", "")
                    + " or " + number.replace(',', '.'));
        }
        double value = NUMBER.matcher(number).matches() ? Double.parseDouble(number.replace(',', '.')) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("'" + number + "' is not a number");
        }
        return value;
    }

    /** Formats as {@link String#format} does, but always with a decimal point. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would make Error Prone a dependency.
    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
