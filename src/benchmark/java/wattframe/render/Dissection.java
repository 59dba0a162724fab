package wattframe.render;

import wattframe.frame.Blend;
import wattframe.scene.Camera;

/** Parts of a frame that the renderer does not offer apart. */
public final class Dissection {
    private Dissection() {}

    /** With no queries, coverage or readback. */
    public static void renderUncounted(Renderer renderer, Camera camera, Blend blend) {
        prepare(renderer, camera, blend);
        renderer.frame().tally = WorkCounter.NONE;
        renderer.frame().run(renderer.passes());
    }

    /** Culls and sorts. */
    public static void prepare(Renderer renderer, Camera camera, Blend blend) {
        renderer.frame().prepare(camera, Quality.of(blend));
    }
}
