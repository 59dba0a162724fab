package wattframe.generator.kit;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON scene file that stands beside a model. */
public record SceneDescription(
        int format,
        String model,
        double exposure,
        String toneMap,
        Sunlight sun,
        Surroundings environment,
        List<Lamp> lights,
        View camera,
        Map<String, Flight> paths) {
    public static final int FORMAT = 1;

    /** The light that casts shadows. */
    public record Sunlight(double[] toward, double[] colour, double intensity, double shadowDistance) {}

    /** The generated sky, and the point from which the lit scene is captured. */
    public record Surroundings(double intensity, boolean visible, double[] probe) {}

    /** A point or spot light. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Lamp(
            String type,
            double[] position,
            double @Nullable [] direction,
            double[] colour,
            double intensity,
            double range,
            @Nullable Double innerAngle,
            @Nullable Double outerAngle) {
        public static Lamp omni(double[] position, double[] colour, double intensity, double range) {
            return new Lamp("point", position, null, colour, intensity, range, null, null);
        }

        /** The same light, narrowed to a cone whose angles are in degrees. */
        public Lamp aimed(double[] toward, double inner, double outer) {
            return new Lamp("spot", position, toward, colour, intensity, range, inner, outer);
        }
    }

    /** A camera. */
    public record View(double[] eye, double[] target, double fov) {}

    /** A camera at a time in seconds. */
    public record Key(double time, double[] eye, double[] target, double fov) {}

    /** A camera path. */
    public record Flight(List<Key> keys) {}

    public static Key key(double time, double[] eye, double[] target, double fov) {
        return new Key(time, eye, target, fov);
    }

    public static double[] xyz(double x, double y, double z) {
        return new double[] {x, y, z};
    }
}
