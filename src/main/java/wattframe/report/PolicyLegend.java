package wattframe.report;

import java.util.Locale;
import java.util.stream.Stream;

/** Each policy's colour, which it keeps in every chart and every report, and what it does in plain words. */
public enum PolicyLegend {
    ADAPTIVE("#0f8b8d", "Wattframe's own policy, which corrects its models by the meter as it goes"),
    POWERNET("#8a5cd6", "the PowerNet paper's policy, which trusts its models and never reads the meter"),
    REGRESSION("#d9822b", "fits a linear model of power to the meter, and adds up each effect's error"),
    PARETO("#d1498c", "looks up the best setting that was surveyed for the nearest view"),
    RESOLUTION_PID("#3b7ddd", "dynamic resolution, as games do it: the meter steers the resolution alone"),
    FRAME_CAP("#6c9a2e", "keeps full quality, and draws fewer frames"),
    ORACLE("#a5673f", "a ceiling and no rival: it knows beforehand what each whole setting will cost and lose"),
    MAX("#66758a", "full quality: every effect is held at its best level"),
    MID("#93a1b5", "every effect is held at its middle level"),
    MIN("#b5a88f", "the cheapest setting: every effect is held at its lowest level"),
    /** This also stands for a policy of a later release. */
    FIXED("#b89b1e", "a setting that was given by hand, and held");

    private final String colour;
    private final String description;

    PolicyLegend(String colour, String description) {
        this.colour = colour;
        this.description = description;
    }

    public static PolicyLegend of(String policy) {
        return Stream.of(values())
                .filter(known -> known.policy().equals(policy))
                .findFirst()
                .orElse(FIXED);
    }

    public String policy() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String colour() {
        return colour;
    }

    String description() {
        return description;
    }
}
