package wattframe.render;

import java.util.ArrayList;
import java.util.List;
import wattframe.gl.Format;
import wattframe.gl.Framebuffer;
import wattframe.gl.Gl;
import wattframe.gl.Owner;
import wattframe.gl.Sampling;
import wattframe.gl.Texture;
import wattframe.image.Image;

/** Frames kept on the GPU from before the colour pass, so that shifts can be tried without drawing again. */
public final class CapturedFrames implements AutoCloseable {
    private final Gl gl;
    private final Renderer renderer;
    private final Owner owner = new Owner();
    private final List<Texture> kept = new ArrayList<>();

    public CapturedFrames(Gl gl, Renderer renderer) {
        this.gl = gl;
        this.renderer = renderer;
    }

    public void keepLastFrame() {
        Texture copy = owner.own(Texture.blank(gl, "proof", Format.RGBA8, renderer.size(), Sampling.BILINEAR));
        renderer.frame().targets.output.framebuffer().copyTo(owner.own(Framebuffer.of(gl, "proof", copy)));
        kept.add(copy);
    }

    /** It waits for the GPU. */
    public Image recoloured(int index, Foveation plan) {
        ColourPass pass = renderer.colourPass();
        pass.draw(kept.get(index), plan, renderer.gaze());
        return pass.shown.framebuffer().readImage();
    }

    /** Forgets those kept so far. */
    @Override
    public void close() {
        kept.clear();
        owner.close();
    }
}
