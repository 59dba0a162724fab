package wattframe.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import wattframe.frame.Effect;
import wattframe.frame.Setting;
import wattframe.frame.SettingSpace;
import wattframe.frame.WattKind;

/** {@code settings.json}: every setting's mean power and error along the path. */
public record Scatter(int format, Source source, String wattKind, List<String> effects, List<Point> settings) {
    public static final String FILE = "settings.json";

    /** Where the values come from. */
    public enum Source {
        @JsonProperty("predicted")
        PREDICTED,
        @JsonProperty("surveyed")
        SURVEYED
    }

    /** One setting. Its levels are in the order of the effects, and its power includes idle. */
    public record Point(String setting, List<Integer> levels, double powerW, double error) {}

    /** A setting that lacks either number is left out. */
    public static Scatter of(
            SettingSpace space,
            Source source,
            WattKind kind,
            ToDoubleFunction<Setting> watts,
            ToDoubleFunction<Setting> error) {
        List<String> effects = space.effects().stream().map(Effect::name).toList();
        List<Point> points = space.settings().stream()
                .map(setting -> new Point(
                        setting.toString(),
                        IntStream.range(0, effects.size())
                                .mapToObj(setting::level)
                                .toList(),
                        watts.applyAsDouble(setting),
                        error.applyAsDouble(setting)))
                .filter(point -> Double.isFinite(point.powerW() + point.error()))
                .toList();
        return new Scatter(Summary.FORMAT, source, kind.label(), effects, points);
    }

    /** Returns the settings that no other beats in both power and error, cheapest first. */
    List<Point> frontier() {
        List<Point> frontier = new ArrayList<>();
        double least = Double.POSITIVE_INFINITY;
        for (Point point : settings.stream()
                .sorted(Comparator.comparingDouble(Point::powerW).thenComparingDouble(Point::error))
                .toList()) {
            if (point.error() < least) {
                least = point.error();
                frontier.add(point);
            }
        }
        return frontier;
    }
}
