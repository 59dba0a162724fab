package wattframe.render.view;

import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.frame.ErrorSample;
import wattframe.frame.Setting;
import wattframe.gl.Owner;
import wattframe.image.Image;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.ViewExtension;

/**
 * The picture at the best setting, which error is measured against. It has a view of its own, so it can be drawn a
 * slice a frame, with no hitch, while the live view moves on. It is always drawn from nothing.
 */
public final class Reference implements ErrorSampler, AutoCloseable {
    private final Viewport viewport;
    private final RenderView live;
    private final Blend best;
    private final Owner owner = new Owner();
    private final RenderView view;
    private final ErrorPass error;
    private @Nullable Sample sample;
    private boolean drawsSampledSetting;
    private int bestSlices;
    private int viewSlices;
    private int nextSlice;

    /**
     * A sample's two pictures are both extended, since what an extension gives up is not the governor's to win back.
     */
    private record Sample(FrameInput input, Blend blend, ViewExtension extension, double time) {}

    Reference(Viewport viewport, RenderView live) {
        this.viewport = viewport;
        this.live = live;
        best = viewport.space().best().asBlend();
        view = owner.own(viewport.renderer().newView(live.output().size(), false));
        error = owner.own(
                new ErrorPass(viewport.gl(), viewport.shaders(), live.output().size()));
    }

    @Override
    public void beginSample(FrameInput input, Blend blend, boolean justRendered, double time) {
        sample = new Sample(input, blend, viewport.extension(), time);
        beginPicture(sample, best);
        bestSlices = viewSlices;
        drawsSampledSetting = !justRendered;
        if (justRendered) {
            error.freeze(live.output());
        } else {
            beginPicture(sample, blend);
        }
    }

    @Override
    public boolean isSampling() {
        return sample != null;
    }

    @Override
    public void abandonSample() {
        sample = null;
    }

    /** The error pass counts as one. */
    @Override
    public int slices() {
        return bestSlices + 1;
    }

    @Override
    public double nextSliceShare() {
        return nextSlice <= viewSlices ? 1.0 / slices() : 0;
    }

    @Override
    public @Nullable ErrorSample advance() {
        Sample current = sample;
        if (current == null) {
            return null;
        }
        if (drawsSampledSetting && nextSlice == viewSlices) {
            error.freeze(view.output());
            drawsSampledSetting = false;
            beginPicture(current, best);
        }
        if (nextSlice < viewSlices) {
            view.drawSlice(nextSlice++);
        } else if (nextSlice == viewSlices) {
            error.compareWith(view.output());
            nextSlice++;
        } else if (error.isReady()) {
            sample = null;
            return new ErrorSample(current.blend().nearest(), error.collect(), current.time(), current.blend());
        }
        return null;
    }

    /** Draws the whole reference at once and unextended, for scoring and training. It abandons any sample. */
    public void draw(FrameInput input) {
        sample = null;
        view.reset();
        view.render(input, best);
    }

    /** Reads back the picture of the last {@link #draw}. */
    public Image readImage() {
        return view.output().readImage();
    }

    /** Returns the live frame's error against the last {@link #draw}. It waits for the GPU. */
    public double errorOfLastFrame() {
        return errorOf(live);
    }

    /** Returns the error of a view's last frame against the last {@link #draw}. It waits for the GPU. */
    public double errorOf(RenderView other) {
        error.freeze(other.output());
        error.compareWith(view.output());
        return error.collect();
    }

    /** Returns the error of every setting, by {@link Setting#index}. */
    public float[] errorOfEverySetting(FrameInput input) {
        float[] errors = new float[viewport.space().size()];
        draw(input);
        live.renderEverySetting(
                input, viewport.space(), setting -> errors[setting.index()] = (float) errorOfLastFrame());
        return errors;
    }

    private void beginPicture(Sample of, Blend blend) {
        view.reset();
        viewSlices = view.beginSlices(of.input(), blend, of.extension());
        nextSlice = 0;
    }

    @Override
    public void close() {
        owner.close();
    }
}
