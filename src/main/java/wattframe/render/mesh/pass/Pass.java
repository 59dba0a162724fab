package wattframe.render.mesh.pass;

import wattframe.render.PassInfo;
import wattframe.render.mesh.cull.Slice;

/** One step of a frame. All views share a pass, so whatever it keeps between frames belongs in the {@link Frame}. */
public interface Pass {
    /** Returns what its effect's descriptor declares of it. */
    PassInfo info();

    default boolean isNeeded(Frame frame) {
        return true;
    }

    /** Tells whether it is drawn once for each of the frame's lattices. */
    default boolean drawsLattices() {
        return false;
    }

    /** Counts the work that the view asks for, even if the pass is then not needed. */
    default void countDemand(Frame frame) {}

    /** Drawing every slice in order gives the same picture as drawing the whole. */
    void draw(Frame frame, Slice slice);
}
