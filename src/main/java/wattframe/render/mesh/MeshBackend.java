package wattframe.render.mesh;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wattframe.cost.WorkPrices;
import wattframe.frame.HeldEffect;
import wattframe.frame.SettingSpace;
import wattframe.gl.Gl;
import wattframe.gl.Shaders;
import wattframe.render.Backend;
import wattframe.render.Fingerprint;
import wattframe.render.PassInfo;
import wattframe.render.Renderer;
import wattframe.render.mesh.effect.Effects;
import wattframe.render.mesh.effect.MeshPrices;
import wattframe.render.mesh.effect.Parameter;
import wattframe.render.mesh.effect.Upscale;
import wattframe.render.mesh.gpu.EnvironmentMaps;
import wattframe.render.mesh.gpu.MeshShaders;
import wattframe.render.mesh.gpu.Optimisation;
import wattframe.scene.Scene;
import wattframe.scene.synthetic.TrainingScenes;

/** The deferred renderer of glTF metallic-roughness meshes. */
public final class MeshBackend implements Backend {
    /** Raise this after a change to what is drawn, or to its cost, that is in no shader, constant or descriptor. */
    private static final int REVISION = 3;

    /**
     * Each key is a rewording of shaders that draws the same pictures at the same cost as its value, whose models,
     * surveys and profiles therefore still serve. An entry can go once the renderer has changed in earnest.
     */
    private static final Map<Fingerprint, Fingerprint> EQUIVALENTS = Map.of();

    private static final List<PassInfo> PASSES = Stream.concat(
                    Effects.ALL.stream().flatMap(effect -> effect.passes.stream()), Stream.of(Effects.COVERAGE))
            .toList();
    static final List<String> SHADER_FILES =
            Effects.ALL.stream().flatMap(effect -> effect.shaderFiles.stream()).toList();
    static final List<Parameter> PARAMETERS =
            Effects.ALL.stream().flatMap(effect -> effect.parameters.stream()).toList();

    private final Upscale upscale;
    private final Set<Optimisation> optimisations;
    private @Nullable Fingerprint fingerprint;
    private @Nullable TrainingScenes trainingScenes;

    public MeshBackend() {
        this(Upscale.GUIDED, EnumSet.allOf(Optimisation.class));
    }

    private MeshBackend(Upscale upscale, Set<Optimisation> optimisations) {
        this.optimisations = optimisations;
        this.upscale = upscale;
    }

    /** Returns the same renderer with the paper's levels of resolution. */
    public static MeshBackend withBilinearUpscale() {
        return new MeshBackend(Upscale.BILINEAR, EnumSet.allOf(Optimisation.class));
    }

    /** Returns the usual renderer with one optimisation off, to compare with. No models are trained on it. */
    public static MeshBackend without(Optimisation optimisation) {
        return new MeshBackend(Upscale.GUIDED, EnumSet.complementOf(EnumSet.of(optimisation)));
    }

    @Override
    public String name() {
        return upscale == Upscale.GUIDED ? "mesh" : "mesh-bilinear";
    }

    @Override
    public SettingSpace space() {
        return Effects.space(upscale);
    }

    @Override
    public HeldEffect heldEffect() {
        return new HeldEffect(
                Effects.RESOLUTION.index(),
                upscale.steps,
                upscale.toneMapWork(),
                new HeldEffect.Surcharge(Effects.FXAA.index(), upscale.bloomWork()));
    }

    @Override
    public List<PassInfo> passes() {
        return PASSES;
    }

    @Override
    public WorkPrices prices() {
        return new MeshPrices(upscale);
    }

    @Override
    public String titleOf(int effect) {
        return Effects.ALL.get(effect).title;
    }

    @Override
    public synchronized Fingerprint fingerprint() {
        if (fingerprint == null) {
            Fingerprint own = fingerprintOf(Stream.concat(upscale.parameters().stream(), PARAMETERS.stream())
                    .toList());
            fingerprint = EQUIVALENTS.getOrDefault(own, own);
        }
        return fingerprint;
    }

    /** It spells its text out, since what a record's {@code toString} gives may change with the JDK. */
    static Fingerprint fingerprintOf(List<Parameter> parameters) {
        return Fingerprint.of(
                REVISION
                        + Shaders.code(SHADER_FILES)
                        + MeshShaders.CONSTANTS
                        + EnvironmentMaps.RADIANCE_EDGE
                        + parameters.stream()
                                .map(each -> List.of(each.name(), each.max(), each.mid(), each.min()))
                                .toList(),
                Shaders.code(List.of("coverage.frag"))
                        + Effects.SPACE.counters().stream()
                                .map(each -> Arrays.asList(each.name(), each.effect(), each.onScreen()))
                                .toList()
                        + PASSES.stream()
                                .map(each -> List.of(each.name(), each.effects(), each.switches()))
                                .toList());
    }

    @Override
    public synchronized Scene trainingScene(long seed) {
        // Painting the generator's textures takes a moment, which a calibrated run need not spend.
        if (trainingScenes == null) {
            trainingScenes = new TrainingScenes();
        }
        return trainingScenes.scene(seed);
    }

    @Override
    public Renderer newRenderer(Gl gl) {
        return new MeshRenderer(gl, upscale, optimisations);
    }
}
