package wattframe.render.splat;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wattframe.frame.Blend;
import wattframe.frame.Effect;
import wattframe.frame.SettingSpace;

/** What the splat renderer can give up. Each effect has one parameter, which goes in a straight line between levels. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
enum SplatEffect {
    /** The parameter is the picture's side, as a share of the output's. */
    RESOLUTION("Resolution", Effect.Kind.SCALE, List.of(1.0, 0.75, 0.5), List.of(1.0, 0.5625, 0.25)),
    /** The parameter is the share of the ranking that is kept. */
    SPLATS("Splats kept", Effect.Kind.SURFACE, List.of(1.0, 0.5, 0.125), List.of(1.0, 0.5, 0.125)),
    /** The parameter is the number of bands. Their work is for each splat, whatever the picture's size. */
    HARMONICS("Gloss", Effect.Kind.OFF_SCREEN, List.of(3.0, 1.0, 0.0), List.of(1.0, 0.2, 0.0)),
    /** The parameter is the alpha at which a splat ends. The shares of fragments are those of a half-opaque one. */
    CUTOFF("Soft edges", Effect.Kind.SCALE, List.of(1 / 255.0, 5 / 255.0, 16 / 255.0), List.of(1.0, 0.67, 0.43));

    static final List<String> LEVELS = List.of("max", "mid", "min");
    static final List<SplatEffect> ALL = List.of(values());

    final String title;
    final List<Double> parameters;
    final List<Double> fragmentShares;

    private final Effect.Kind kind;

    SplatEffect(String title, Effect.Kind kind, List<Double> parameters, List<Double> fragmentShares) {
        this.title = title;
        this.kind = kind;
        this.parameters = parameters;
        this.fragmentShares = fragmentShares;
    }

    static SettingSpace newSpace() {
        return new SettingSpace(Stream.of(values()).map(SplatEffect::describe).toList(), SplatCounters.ALL);
    }

    @SuppressWarnings("EnumOrdinal") // The space lists the effects in this order.
    int index() {
        return ordinal();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    double at(Blend blend) {
        return at(blend.level(index()));
    }

    double at(double level) {
        return between(parameters, level);
    }

    double fragmentShareAt(Blend blend) {
        return between(fragmentShares, blend.level(index()));
    }

    private static double between(List<Double> byLevel, double level) {
        int better = Math.min((int) level, byLevel.size() - 2);
        double from = byLevel.get(better);
        return from + (level - better) * (byLevel.get(better + 1) - from);
    }

    private Effect describe() {
        return new Effect(
                id(),
                kind,
                IntStream.range(0, LEVELS.size())
                        .mapToObj(level -> new Effect.Level(LEVELS.get(level), fragmentShares.get(level)))
                        .toList());
    }
}
