package wattframe.render.foveation;

import java.util.ArrayList;
import java.util.List;
import wattframe.cost.Operations;
import wattframe.frame.Blend;
import wattframe.frame.FrameStats;
import wattframe.gl.Format;
import wattframe.gl.Owner;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Image;
import wattframe.image.Size;
import wattframe.render.FrameInput;
import wattframe.render.RenderView;
import wattframe.render.ViewExtension;
import wattframe.render.view.Viewport;

/**
 * Draws a few inputs under plans that are not in force, and leaves the live picture alone. Each frame is kept from
 * before the colour pass, so that shifts can be tried without drawing again.
 */
public final class TrialView implements AutoCloseable {
    private final Foveator foveator;
    private final Gaze gaze;
    private final List<FrameInput> inputs;
    private final Blend best;
    private final Owner owner = new Owner();
    private final RenderView view;
    private final ColourPass colourPass;
    private final List<RenderTarget> frames = new ArrayList<>();

    /** A frame's work with the fovea's levels all over it, and what its plan adds to that. */
    public record Work(Operations whole, Operations extra) {}

    public TrialView(Foveator foveator, Gaze gaze, Size size, List<FrameInput> inputs) {
        this.foveator = foveator;
        this.gaze = gaze;
        this.inputs = inputs;
        Viewport viewport = foveator.viewport();
        best = viewport.space().best().asBlend();
        view = owner.own(viewport.renderer().newView(size, true));
        colourPass = owner.own(new ColourPass(viewport.gl(), viewport.shaders(), size));
        while (frames.size() < inputs.size()) {
            frames.add(owner.own(
                    RenderTarget.create(viewport.gl(), "trial frame", Format.RGBA8, size, Sampling.BILINEAR)));
        }
    }

    /** Draws an input from nothing, keeps the frame, and reads it back. */
    public Image draw(int input, Foveation plan) {
        render(input, foveator.extension(plan, gaze));
        view.output().copyTo(frames.get(input));
        return view.output().readImage();
    }

    /** Returns an input's kept frame under a plan's colour pass. */
    public Image recoloured(int input, Foveation plan) {
        colourPass.draw(frames.get(input).texture(), plan, gaze);
        return colourPass.shown.readImage();
    }

    public Work count(int input, Foveation plan) {
        ViewExtension extension = foveator.extension(plan, gaze);
        FrameStats stats = render(input, extension);
        Blend fovea = plan.levels().get(0);
        return new Work(
                foveator.viewport().backend().prices().operations(stats, fovea),
                view.zoneOperations(stats, fovea).plus(view.output().size().pixels(), extension.postProcessPerPixel()));
    }

    private FrameStats render(int input, ViewExtension extension) {
        view.reset();
        view.render(inputs.get(input), best, extension, pass -> {});
        return view.awaitStats();
    }

    @Override
    public void close() {
        owner.close();
    }
}
