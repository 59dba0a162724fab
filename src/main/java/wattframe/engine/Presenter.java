package wattframe.engine;

import wattframe.render.view.Viewport;

/** Shows a picture as each frame of a run will, so that a reading taken before the run includes that. */
public interface Presenter {
    Presenter NONE = viewport -> {};

    /** This is part of the frame's cost, and must not wait for a display. */
    void draw(Viewport viewport);

    /** This comes after the frame, where only a sensor sees its cost. */
    default void swap() {}
}
