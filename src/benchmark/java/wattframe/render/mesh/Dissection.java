package wattframe.render.mesh;

import wattframe.frame.Blend;
import wattframe.render.FrameInput;
import wattframe.render.ViewExtension;
import wattframe.render.view.Viewport;
import wattframe.scene.Camera;

/** Parts of a frame that the renderer does not offer apart. */
public final class Dissection {
    private Dissection() {}

    /** Culls and sorts. */
    public static void prepare(Viewport viewport, Camera camera, Blend blend) {
        ((MeshView) viewport.live().view()).frame.prepare(FrameInput.of(camera), blend, ViewExtension.NONE);
    }
}
