package wattframe.testing;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import wattframe.cost.Cycles;
import wattframe.cost.Operations;
import wattframe.cost.WorkPrices;
import wattframe.frame.Blend;
import wattframe.frame.Counter;
import wattframe.frame.Effect;
import wattframe.frame.FrameStats;
import wattframe.frame.SettingSpace;
import wattframe.gl.Gl;
import wattframe.render.Backend;
import wattframe.render.Fingerprint;
import wattframe.render.PassInfo;
import wattframe.render.RenderView;
import wattframe.render.Renderer;
import wattframe.render.mesh.effect.Effects;
import wattframe.scene.Scene;
import wattframe.stored.SpaceMapping;

/**
 * The shipped backend as a later release might have it: a shader has changed, one counter has gone and another has
 * come, the counters are in another order, and a new effect comes first.
 */
public final class LaterBackend implements Backend, WorkPrices {
    private final SettingSpace space;
    private final SpaceMapping toShipped;

    public LaterBackend() {
        List<Effect> effects = new ArrayList<>(Effects.SPACE.effects());
        effects.add(
                0,
                new Effect(
                        "bloom",
                        Effect.Kind.SURFACE,
                        effects.get(Effects.METALS.index()).levels()));
        List<Counter> counters = new ArrayList<>(Effects.SPACE.counters());
        counters.removeIf(counter -> counter.name().equals("light_invocations"));
        counters.add(0, new Counter("bloom_pixels", "bloom", true));
        Collections.reverse(counters);
        space = new SettingSpace(effects, counters);
        toShipped = new SpaceMapping(space, Effects.SPACE);
    }

    @Override
    public String name() {
        return Meshes.BACKEND.name();
    }

    @Override
    public SettingSpace space() {
        return space;
    }

    @Override
    public List<PassInfo> passes() {
        return List.of();
    }

    @Override
    public WorkPrices prices() {
        return this;
    }

    @Override
    public Fingerprint fingerprint() {
        return Fingerprint.of("another shader", "another counter");
    }

    @Override
    public Scene trainingScene(long seed) {
        return Meshes.BACKEND.trainingScene(seed);
    }

    @Override
    public Operations operations(FrameStats view, Blend blend) {
        return Meshes.PRICES.operations(toShipped.map(view), shipped(blend));
    }

    @Override
    public Cycles cycles(FrameStats view, Blend blend) {
        return Meshes.PRICES.cycles(toShipped.map(view), shipped(blend));
    }

    /** Its renderer and views are the shipped ones, with blends and statistics carried between the two spaces. */
    @Override
    public Renderer newRenderer(Gl gl) {
        return translating(Renderer.class, Meshes.BACKEND.newRenderer(gl), new SpaceMapping(Effects.SPACE, space));
    }

    private <T> T translating(Class<T> type, T inner, SpaceMapping fromShipped) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    Object result = method.invoke(
                            inner,
                            Stream.ofNullable(arguments)
                                    .flatMap(Stream::of)
                                    .map(each -> each instanceof Blend blend
                                            ? shipped(blend)
                                            : each instanceof FrameStats stats ? toShipped.map(stats) : each)
                                    .toArray());
                    return result instanceof RenderView view
                            ? translating(RenderView.class, view, fromShipped)
                            : result instanceof FrameStats stats ? fromShipped.map(stats) : result;
                }));
    }

    private static Blend shipped(Blend blend) {
        return Blend.of(Effects.SPACE, effect -> blend.level(effect + 1));
    }
}
