package wattframe.render.mesh.stats;

import wattframe.render.Zone;
import wattframe.render.mesh.effect.Work;

/** Where the passes count their work. */
public interface WorkCounter {
    /** This serves the frames that are not the user's, such as the reference. */
    WorkCounter NONE = new WorkCounter() {};

    default void add(Work work, double amount) {}

    /** Counts the fragments of the following draws, and ends any count that is open. */
    default void countFragments(Work work) {}

    /** Counts the fragments of the following draws, which cover one zone of the work's effect. */
    default void countFragments(Work work, Zone zone) {}

    /** Credits the open count to another kind of work too. */
    default void alsoCount(Work work, int perFragment) {}

    default void stopCounting() {}
}
