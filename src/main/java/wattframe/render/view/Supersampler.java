package wattframe.render.view;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.Effect;
import wattframe.frame.SettingSpace;
import wattframe.gl.Format;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.gl.Shaders;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.Renderer;
import wattframe.render.ViewExtension;

/** Averages jittered frames of one input, in linear light. It draws a slice at a time, so that a caller can pace it. */
public final class Supersampler implements AutoCloseable {
    /** The R2 sequence (Roberts 2018) covers a pixel evenly wherever it is cut off. This is the plastic ratio. */
    private static final double R2 = 1.324717957244746;

    private final Owner owner = new Owner();
    private final Shaders shaders;
    private final Program accumulate;
    private final Program resolve;
    private final RenderView view;
    private final RenderTarget sum;
    private final RenderTarget mean;
    private @Nullable Subject subject;
    private int samples;
    private int slices;
    private int nextSlice;

    private record Subject(FrameInput input, Blend blend, ViewExtension extension) {}

    public Supersampler(Gl gl, Shaders shaders, Renderer renderer, Size size) {
        this.shaders = shaders;
        accumulate = shaders.screen("supersample/accumulate.frag");
        resolve = shaders.screen("supersample/resolve.frag");
        view = owner.own(renderer.newView(size, false));
        sum = owner.own(RenderTarget.create(gl, "sum of samples", Format.RGBA32F, size, Sampling.TEXELS));
        mean = owner.own(RenderTarget.create(gl, "mean of samples", Format.RGBA8, size, Sampling.BILINEAR));
    }

    /** Forgets all samples. The first is the frame with no jitter. */
    public void begin(FrameInput input, Blend blend, ViewExtension extension) {
        subject = new Subject(input, blend, extension);
        samples = 0;
        view.reset();
        beginSample();
    }

    /** Returns how many slices a sample has. */
    public int slices() {
        return slices;
    }

    public int samples() {
        return samples;
    }

    public void drawSlice() {
        view.drawSlice(nextSlice++);
        if (nextSlice == slices) {
            Subject drawn = Objects.requireNonNull(subject);
            draw(accumulate, drawn.extension().postProcess(view.output()), sum, samples > 0);
            draw(resolve, sum, mean, false);
            samples++;
            beginSample();
        }
    }

    /** This is undefined until there is a sample. */
    public RenderTarget output() {
        return mean;
    }

    private void beginSample() {
        Subject drawn = Objects.requireNonNull(subject);
        FrameInput jittered = drawn.input()
                .shifted(
                        2 * jitterPixels(1 / R2) / mean.size().width(),
                        2 * jitterPixels(1 / (R2 * R2)) / mean.size().height());
        slices =
                view.beginSlices(jittered, samples == 0 ? drawn.blend() : unfiltered(drawn.blend()), drawn.extension());
        nextSlice = 0;
    }

    /** A filter that smooths one frame's edges would only blur the mean of several. */
    private static Blend unfiltered(Blend blend) {
        SettingSpace space = blend.nearest().space();
        return Blend.of(
                space,
                effect -> space.effects().get(effect).kind() == Effect.Kind.FILTER
                        ? space.cheapest().level(effect)
                        : blend.level(effect));
    }

    private double jitterPixels(double step) {
        return (0.5 + samples * step) % 1 - 0.5;
    }

    private void draw(Program program, RenderTarget source, RenderTarget target, boolean adds) {
        target.framebuffer().bind();
        (adds ? Pipeline.ACCUMULATE : Pipeline.OVERWRITE).apply();
        program.use();
        program.bind("source", source.texture());
        shaders.drawScreen();
    }

    @Override
    public void close() {
        owner.close();
    }
}
