package wattframe.governor;

import java.util.Map;
import java.util.stream.Stream;

/**
 * How wrong the models were found to be on one scene, as factors to multiply their predictions by. A missing name
 * stands for 1, and an unknown one is ignored.
 *
 * @param power under {@link #OVERALL}, and for each level under a name such as {@code ssr=mid}
 * @param error under {@link #OVERALL}, and under each effect's name
 */
public record SceneMemory(Map<String, Double> power, Map<String, Double> error) {
    /** This is the name of the factor that applies to every setting. No effect can have it. */
    public static final String OVERALL = "all settings";

    /** This is a scene that was never seen. */
    public static final SceneMemory NONE = new SceneMemory(Map.of(), Map.of());

    /** Refuses a factor that is not a number above zero. */
    public SceneMemory {
        power = Map.copyOf(power);
        error = Map.copyOf(error);
        if (!Stream.concat(power.values().stream(), error.values().stream())
                .allMatch(factor -> factor > 0 && Double.isFinite(factor))) {
            throw new IllegalArgumentException("every factor must be above zero");
        }
    }
}
