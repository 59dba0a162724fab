package wattframe.render.foveation;

import java.util.ArrayList;
import java.util.List;
import wattframe.gl.Format;
import wattframe.gl.RenderTarget;
import wattframe.gl.Sampling;
import wattframe.image.Image;
import wattframe.render.view.Viewport;

/** Frames kept on the GPU from before the colour pass, so that shifts can be tried without drawing again. */
public final class CapturedFrames implements AutoCloseable {
    private final Foveator foveator;
    private final List<RenderTarget> frames = new ArrayList<>();

    public CapturedFrames(Foveator foveator) {
        this.foveator = foveator;
    }

    public void captureLastFrame() {
        Viewport viewport = foveator.viewport();
        RenderTarget copy =
                RenderTarget.create(viewport.gl(), "captured frame", Format.RGBA8, viewport.size(), Sampling.BILINEAR);
        frames.add(copy);
        viewport.live().view().output().copyTo(copy);
    }

    /** Returns every frame under a plan's colour pass. It waits for the GPU. */
    public List<Image> recoloured(Foveation plan) {
        return frames.stream()
                .map(frame -> foveator.recolour(frame, plan, foveator.gaze()).readImage())
                .toList();
    }

    /** Forgets the frames captured so far. */
    @Override
    public void close() {
        frames.forEach(RenderTarget::close);
        frames.clear();
    }
}
