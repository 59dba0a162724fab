package wattframe.io;

import java.util.regex.Pattern;

/** Makes text from a file safe to show. A terminal obeys control characters, and can be made to hide or forge lines. */
public final class ControlCharacters {
    // Besides C0 and C1, these are the characters that break a line or change the direction of the text after them.
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private ControlCharacters() {}

    /** Uses JSON's escape, so that a JSON string still means the same. */
    public static String escape(String text) {
        return CONTROL.matcher(text)
                .replaceAll(control ->
                        Decimal.format("\\\\u%04x", (int) control.group().charAt(0)));
    }
}
