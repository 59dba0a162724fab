package wattframe.render.view;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wattframe.frame.Blend;
import wattframe.gl.Format;
import wattframe.gl.Owner;
import wattframe.gl.Pipeline;
import wattframe.gl.Program;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;

/**
 * A view as it is shown: extended as its viewport says, and crossfaded during a transition on a still view.
 *
 * <p>Easing a parameter is not enough there, because the smallest change of render scale moves every stair-step and
 * looks like the whole change. Motion hides that, and would turn a fade into a ghost, so a moving view is left alone.
 * The fade depends on inputs and blends alone, so drawing a logged run again gives the same pictures.
 */
public final class Compositor implements AutoCloseable {
    private static final int FADE_FRAMES = 10;

    private final Viewport viewport;
    private final Owner owner = new Owner();
    private final RenderView view;
    private final Program fade;
    private final RenderTarget history;
    private RenderTarget output;
    private @Nullable FrameInput lastInput;
    private @Nullable Blend lastBlend;
    private int fadeFramesLeft;

    Compositor(Viewport viewport, Size size, boolean counted) {
        this.viewport = viewport;
        view = owner.own(viewport.renderer().newView(size, counted));
        fade = viewport.shaders().screen("crossfade.frag");
        // With eight bits, differences of a few levels would stick and then jump together.
        history = owner.own(RenderTarget.create(viewport.gl(), "crossfade", Format.RGBA16, size, Sampling.TEXELS));
        output = view.output();
    }

    public RenderView view() {
        return view;
    }

    public void reset() {
        view.reset();
        lastInput = null;
    }

    public void render(FrameInput input, Blend blend, Consumer<String> afterPass) {
        if (lastInput == null || !viewport.renderer().showsSame(lastInput, input)) {
            fadeFramesLeft = 0;
        } else if (isEasing(blend) || view.isSettling()) {
            if (fadeFramesLeft == 0) {
                // The last output may have been another picture's since, but the view still has the last frame.
                blendIntoHistory(viewport.extension().postProcess(view.output()), 1);
            }
            fadeFramesLeft = FADE_FRAMES;
        }
        lastInput = input;
        lastBlend = blend;
        view.render(input, blend, viewport.extension(), afterPass);
        output = viewport.extension().postProcess(view.output());
        if (fadeFramesLeft > 0) {
            // Once the blend has settled, the shares rise so that the rest of the way is covered in equal steps.
            blendIntoHistory(output, 1f / fadeFramesLeft--);
            history.copyTo(output);
        }
    }

    public RenderTarget output() {
        return output;
    }

    /** Tells whether the output may still hold some of an earlier setting or view. */
    public boolean isFading() {
        return fadeFramesLeft > 0 || view.isSettling();
    }

    /** A step from one whole setting to another is shown as it is, and so is a blend that is being held. */
    private boolean isEasing(Blend blend) {
        return lastBlend != null && !blend.equals(lastBlend) && !(blend.isSettled() && lastBlend.isSettled());
    }

    private void blendIntoHistory(RenderTarget picture, float share) {
        history.framebuffer().bind();
        Pipeline.OVER.apply();
        fade.use();
        fade.bind("displayBuffer", picture.texture());
        fade.set("share", share);
        viewport.shaders().drawScreen();
    }

    @Override
    public void close() {
        owner.close();
    }
}
