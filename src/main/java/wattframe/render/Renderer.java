package wattframe.render;

import wattframe.image.Size;
import wattframe.scene.ProbeGrid;
import wattframe.scene.Scene;

/** A backend's programs, and one scene, on the GPU. All the views of that scene share them. */
public interface Renderer extends AutoCloseable {
    /** Frees the last scene, whose views must be closed, and then uploads this one. */
    void load(Scene scene);

    /** Gives a scene that was loaded with probes other ones. The views' next frames show them. */
    default void replaceBounce(ProbeGrid bounce) {}

    /** Only a view that is counted gives statistics. */
    RenderView newView(Size size, boolean counted);

    /** Tells whether two inputs give the same picture, as they do at any two times if nothing in the scene moves. */
    boolean showsSame(FrameInput first, FrameInput second);

    @Override
    void close();
}
