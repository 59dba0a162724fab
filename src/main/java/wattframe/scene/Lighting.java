package wattframe.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene's light, and how it is developed into a picture.
 *
 * @param exposure multiplies radiance before the tone map; fixed, so that a change of view never pumps
 * @param exposureStops what the user adds to that; it applies to unlit surfaces too
 */
public record Lighting(
        @Nullable Sun sun,
        Environment environment,
        List<Light> lights,
        float exposure,
        ToneMap toneMap,
        double exposureStops) {
    public Lighting {
        lights = List.copyOf(lights);
    }

    public Lighting(@Nullable Sun sun, Environment environment, List<Light> lights, float exposure, ToneMap toneMap) {
        this(sun, environment, lights, exposure, toneMap, 0);
    }

    Lighting withBounce(ProbeGrid bounce) {
        Environment lit = new Environment(
                environment.radiance(), environment.intensity(), environment.background(), environment.probe(), bounce);
        return new Lighting(sun, lit, lights, exposure, toneMap, exposureStops);
    }
}
