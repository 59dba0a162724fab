package wattframe.render.mesh.effect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wattframe.frame.SettingSpace;
import wattframe.render.PassInfo;

/** The six effects of the PowerNet paper's Table 2, and the space that they span. */
public final class Effects {
    private static final List<MeshEffect> REGISTERED = new ArrayList<>();

    public static final Resolution RESOLUTION = register(new Resolution());
    public static final Reflections SSR = register(new Reflections());
    public static final Shadows SHADOWS = register(new Shadows());
    public static final Shading SHADING = register(new Shading());
    public static final Metals METALS = register(new Metals());
    public static final Fxaa FXAA = register(new Fxaa());

    public static final List<MeshEffect> ALL = List.copyOf(REGISTERED);
    public static final List<Work> COUNTERS =
            ALL.stream().flatMap(effect -> effect.counters.stream()).toList();
    private static final List<SettingSpace> SPACES = Stream.of(Upscale.values())
            .map(upscale -> new SettingSpace(
                    ALL.stream().map(effect -> effect.asEffect(upscale)).toList(),
                    COUNTERS.stream().map(work -> work.asCounter(upscale)).toList()))
            .toList();

    /** This is the usual space. The others number their effects, counters and settings as it does. */
    public static final SettingSpace SPACE = space(Upscale.GUIDED);

    /** This pass samples every effect's area and hints, and is no part of a reference. */
    public static final PassInfo COVERAGE =
            PassInfo.of("coverage", 0, Resolution.NAME).sameOnEveryView();

    private Effects() {}

    public static SettingSpace space(Upscale upscale) {
        return SPACES.get(upscale.ordinal());
    }

    private static <T extends MeshEffect> T register(T effect) {
        effect.number(
                REGISTERED.size(),
                REGISTERED.stream().mapToInt(earlier -> earlier.counters.size()).sum());
        REGISTERED.add(effect);
        return effect;
    }
}
