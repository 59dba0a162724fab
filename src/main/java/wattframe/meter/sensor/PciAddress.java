package wattframe.meter.sensor;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a card is plugged in. It is held as numbers because NVML and sysfs spell it differently. */
public record PciAddress(int domain, int bus, int device) {
    private static final Pattern TEXT = Pattern.compile("(\\p{XDigit}{4,8}):(\\p{XDigit}{2}):(\\p{XDigit}{2})\\.\\d");

    /** Returns null unless the text is like {@code 0000:01:00.0}. */
    public static @Nullable PciAddress parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches() ? new PciAddress(hex(parts.group(1)), hex(parts.group(2)), hex(parts.group(3))) : null;
    }

    private static int hex(String digits) {
        return Integer.parseUnsignedInt(digits, 16);
    }
}
