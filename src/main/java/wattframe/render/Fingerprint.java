package wattframe.render;

import java.nio.charset.StandardCharsets;
import java.util.UUID;

/**
 * Tells one version of a backend from another, so that measurements of an older one are known for what they are.
 *
 * @param pictures a digest of all that the pictures depend on
 * @param costs a digest of that, and of all that the timings and statistics depend on
 */
public record Fingerprint(String pictures, String costs) {
    public static Fingerprint of(String whatIsDrawn, String whatIsCounted) {
        return new Fingerprint(digest(whatIsDrawn), digest(whatIsDrawn + whatIsCounted));
    }

    private static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                .toString()
                .substring(0, 8);
    }
}
