package wattframe.meter.sensor;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Who made a GPU. */
public enum Vendor {
    NVIDIA("nvidia|nouveau"),
    AMD("amd|ati|radeon"),
    INTEL("intel"),
    APPLE("apple"),
    OTHER(".*");

    private final String names;

    Vendor(String names) {
        this.names = names;
    }

    public static Vendor namedIn(String text) {
        return Stream.of(values())
                .filter(vendor -> Pattern.compile("(?i)\\b(" + vendor.names + ")\\b")
                        .matcher(text)
                        .find())
                .findFirst()
                .orElse(OTHER);
    }
}
