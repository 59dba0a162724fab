package wattframe.render.mesh.effect;

import java.util.List;
import java.util.stream.Stream;
import wattframe.frame.HeldEffect;

/** What the levels of {@code resolution} are. Each choice is a backend with models of its own. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are records of numbers, and an unmodifiable list.
public enum Upscale {
    /** A quarter of the pixels are lit, and the rest filled in under the guidance of the G-buffer. */
    GUIDED(
            new Parameter("resolution.scale", 1, 1, 0.6),
            new Parameter("resolution.lattice_stride", 1, 2, 2),
            new Parameter("resolution.detail_error", 0.35, 1, 1),
            List.of(new HeldEffect.Step(-0.05, 0), new HeldEffect.Step(-0.08, 0.25))),
    /** These are the paper's levels: every rendered pixel is lit, and the picture is stretched. */
    BILINEAR(
            new Parameter("resolution.scale", 1, 0.8, 0.6),
            new Parameter("resolution.lattice_stride", 1, 1, 1),
            new Parameter("resolution.detail_error", 0.35, 0.35, 0.35),
            List.of(new HeldEffect.Step(-0.2, 0.7), new HeldEffect.Step(0, 0)));

    /** A pixel whose light was reconstructed takes llvmpipe this much longer to tone-map. */
    private static final double SPARSE_TONE_MAP_SURCHARGE = 0.32;
    /** One that has bloom added takes this much longer. */
    private static final double BLOOM_TONE_MAP_SURCHARGE = 0.36;

    /** This is the G-buffer's side, as a share of the output's. */
    public final Parameter scale;
    /** This is how far a level of detail may be from its mesh, in rendered pixels. */
    public final Parameter detailError;

    /** The jumps are where the picture is first resampled. They were measured on tuning scenes. */
    public final List<HeldEffect.Step> steps;

    private final Parameter stride;

    Upscale(Parameter scale, Parameter stride, Parameter detailError, List<HeldEffect.Step> steps) {
        this.steps = steps;
        this.scale = scale;
        this.stride = stride;
        this.detailError = detailError;
    }

    public List<Parameter> parameters() {
        return List.of(scale, stride, detailError);
    }

    /** Returns the share of the picture's width in which only every second pixel of every second row is lit. */
    public double sparseShare(double level) {
        return stride.exactlyAt(level) - 1;
    }

    /** Returns the tone map's work without bloom at each level, as a share of the best level's. */
    public List<Double> toneMapWork() {
        return Stream.of(0, 1, 2)
                .map(level -> renderedShare(level) * (1 + SPARSE_TONE_MAP_SURCHARGE * sparseShare(level)))
                .toList();
    }

    /** Returns what bloom adds to that. */
    public List<Double> bloomWork() {
        return Stream.of(0, 1, 2)
                .map(level -> renderedShare(level) * BLOOM_TONE_MAP_SURCHARGE)
                .toList();
    }

    /** Returns the G-buffer's pixels, as a share of the output's. */
    double renderedShare(double level) {
        return scale.exactlyAt(level) * scale.exactlyAt(level);
    }

    double litShare(double level) {
        return renderedShare(level) * (1 - 0.75 * sparseShare(level));
    }
}
