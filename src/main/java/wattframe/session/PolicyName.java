package wattframe.session;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The policies that can be asked for. */
public enum PolicyName {
    ADAPTIVE,
    POWERNET,
    REGRESSION,
    PARETO,
    RESOLUTION_PID,
    FRAME_CAP,
    ORACLE,
    MAX,
    MID,
    MIN;

    public static PolicyName parse(String text) {
        return Arrays.stream(values())
                .filter(policy -> policy.toString().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + text + "' is not a policy; use "
                        + Arrays.stream(values()).map(PolicyName::toString).collect(Collectors.joining(", "))));
    }

    public boolean isFixed() {
        return this == MAX || this == MID || this == MIN;
    }

    public boolean needsSurvey() {
        return this == PARETO || this == ORACLE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
