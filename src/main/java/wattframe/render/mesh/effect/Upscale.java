package wattframe.render.mesh.effect;

import java.util.List;

/** What the levels of {@code resolution} are. Each choice is a backend with models of its own. */
@SuppressWarnings("ImmutableEnumChecker") // A parameter is a record of a name and three numbers.
public enum Upscale {
    /** A quarter of the pixels are lit, and the rest filled in under the guidance of the G-buffer. */
    GUIDED(
            new Parameter("resolution.scale", 1, 1, 0.6),
            new Parameter("resolution.lattice_stride", 1, 2, 2),
            new Parameter("resolution.detail_error", 0.35, 1, 1)),
    /** These are the paper's levels: every rendered pixel is lit, and the picture is stretched. */
    BILINEAR(
            new Parameter("resolution.scale", 1, 0.8, 0.6),
            new Parameter("resolution.lattice_stride", 1, 1, 1),
            new Parameter("resolution.detail_error", 0.35, 0.35, 0.35));

    /** This is the G-buffer's side, as a share of the output's. */
    public final Parameter scale;
    /** This is how far a level of detail may be from its mesh, in rendered pixels. */
    public final Parameter detailError;

    private final Parameter stride;

    Upscale(Parameter scale, Parameter stride, Parameter detailError) {
        this.scale = scale;
        this.stride = stride;
        this.detailError = detailError;
    }

    public List<Parameter> parameters() {
        return List.of(scale, stride, detailError);
    }

    /** Returns the distance between lit pixels, which steps from one whole level to the next. */
    public int latticeStride(double level) {
        return (int) stride.at(Math.floor(level + 0.5));
    }

    /** Returns the G-buffer's pixels, as a share of the output's. */
    double renderedShare(double level) {
        return scale.exactlyAt(level) * scale.exactlyAt(level);
    }

    double litShare(double level) {
        return renderedShare(level) / (latticeStride(level) * latticeStride(level));
    }
}
